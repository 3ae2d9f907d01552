"""Starts an author's driver in the student's instance, and tells the referee when it has ended."""

from collections.abc import Callable
from typing import Any


def play(host: Any, drive: Callable[..., object], student: dict[str, Any]) -> None:
    host.ask("start")
    try:
        drive(student, lambda request: host.ask({"ask": request}))
    finally:
        host.ask("end")
