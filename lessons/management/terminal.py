"""What the commands share in talking to a terminal or pipe."""

import io
import sys
from pathlib import Path

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from lessons.format.problems import Problem
from lessons.translation import translate


def use_utf8() -> None:
    """Windows would use its own code page for a pipe, and fail on a letter outside it."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def located(file: object, problem: Problem) -> str:
    return f"{file}:{problem.line}: {translate(problem.message)}"


def existing(path: Path) -> Path:
    if not path.exists():
        raise CommandError(_("There is no file or folder “%(path)s”.") % {"path": path})
    return path


def unreadable(file: Path, error: Exception) -> CommandError:
    return CommandError(_("%(file)s cannot be read: %(reason)s") % {"file": file, "reason": error})


def fail_for_problems(count: int) -> None:
    if count:
        raise CommandError(_("Problems found: %(count)s") % {"count": count})
