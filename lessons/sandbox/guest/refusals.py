"""What the sandbox lacks anyway fails here with an error that the host can explain."""

import asyncio
import builtins
import io
import os
import socket
import subprocess
import threading
from collections.abc import Callable
from typing import Any, NoReturn


class NotAvailableError(OSError):
    __module__ = "sandbox"


def _refuse(what: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise NotAvailableError(f"no {what} in the sandbox")

    return refuse


def install() -> None:
    for owner, names, what in (
        (builtins, "open", "files"),
        (io, "open", "files"),
        (socket.socket, "__init__", "network"),
        (socket, "getaddrinfo gethostbyname create_connection", "network"),
        (threading.Thread, "start", "threads"),
        (asyncio, "run new_event_loop get_event_loop", "asyncio"),
        (subprocess.Popen, "__init__", "processes"),
        (os, "system fork popen", "processes"),
    ):
        for name in names.split():
            setattr(owner, name, _refuse(what))
