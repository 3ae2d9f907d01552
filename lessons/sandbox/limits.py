"""What a student is told when a run reaches a limit."""

from lessons.sandbox.jobs import MAX_CODE_BYTES, MAX_MEMORY, MAX_OUTPUT, MAX_SECONDS
from lessons.sandbox.results import Error, Status
from lessons.wording import Message, message


def explain_limit(status: Status, seconds: float = MAX_SECONDS) -> Message:
    match status:
        case Status.TIME:
            return message(
                "The code was stopped after %(seconds)s s of computing. Is there a loop that never ends?",
                seconds=round(seconds) if seconds % 1 == 0 else seconds,
            )
        case Status.MEMORY:
            return message(
                "The code needed more than %(megabytes)s MB of memory. Does a list or a text keep growing?",
                megabytes=MAX_MEMORY // 1024**2,
            )
        case Status.RECURSION:
            return message("Calls are nested too deeply. Does a function call itself without ever stopping?")
        case Status.OUTPUT:
            return message(
                "The code was stopped after %(kilobytes)s kB of output. Is there a `print` in a loop that never ends?",
                kilobytes=MAX_OUTPUT // 1024,
            )
        case Status.TOO_LARGE:
            return message(
                "The code or the input is longer than %(kilobytes)s kB. Please shorten it.",
                kilobytes=MAX_CODE_BYTES // 1024,
            )
        case Status.BUSY:
            return message("Too much code is running right now. Please try again in a moment.")
        case Status.STOPPED:
            return message("The check stopped this call.")
        case Status.ERROR:
            return message("The code made Python itself break off, so there is no error message.")
    return message("The run broke off unexpectedly. Please try again.")


def limit_error(status: Status, seconds: float = MAX_SECONDS) -> Error:
    return Error(explanation=explain_limit(status, min(seconds, MAX_SECONDS)))
