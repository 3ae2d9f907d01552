"""`import host`: how the code and a job's service talk to each other."""

from typing import Any

from . import channel, clock


class Stop(BaseException):
    """Raised by a service to end the student's current call."""


def ask(request: object) -> Any:
    """Gets the service's answer, and takes over its time."""
    answer, clock.moment = channel.send("ask", request)
    return answer


def set_clock(epoch_seconds: float) -> None:
    clock.moment = float(epoch_seconds)
