"""What the commands share in talking to a terminal or pipe."""

import io
import sys

from lessons.format.problems import Problem
from lessons.translation import translate


def write_utf8() -> None:
    """Windows would write to a pipe in its own code page, and fail on a letter outside it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def located(file: object, problem: Problem) -> str:
    return f"{file}:{problem.line}: {translate(problem.message)}"
