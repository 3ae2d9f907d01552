"""What the sandbox lacks anyway fails here with an error that the host can explain."""

import asyncio
import builtins
import io
import os
import socket
import subprocess
import threading
import urllib.request
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

from . import clock


class NotAvailableError(OSError):
    __module__ = "sandbox"


def _refuse(what: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise NotAvailableError(f"no {what} in the sandbox")

    return refuse


def _wait(self: object, timeout: float | None = None) -> bool:
    """No other thread could notify, so waiting for one is sleeping."""
    if timeout is None:
        _refuse("threads")()
    clock.sleep(max(timeout, 0))
    return False


def install() -> None:
    threading.Condition.wait = _wait  # type: ignore[method-assign]
    warnings.filterwarnings("ignore", "coroutine .* was never awaited")
    for owner, names, what in (
        (builtins, "open", "files"),
        (io, "open", "files"),
        (socket.socket, "__init__", "network"),
        (socket, "getaddrinfo gethostbyname create_connection", "network"),
        (urllib.request.OpenerDirector, "__init__", "network"),
        (urllib.request, "urlopen", "network"),
        (threading.Thread, "start", "threads"),
        (asyncio, "run new_event_loop get_event_loop", "asyncio"),
        (subprocess.Popen, "__init__", "processes"),
        (os, "system fork popen", "processes"),
    ):
        for name in names.split():
            setattr(owner, name, _refuse(what))
