"""What the commands share in talking to a terminal or pipe."""

import io
import sys
from pathlib import Path

from django.core.management.base import CommandError
from django.utils.translation import gettext as _


def use_utf8() -> None:
    """Windows would use its own code page for a pipe, and fail on a letter outside it."""
    # What is piped in may begin with a byte order mark.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def existing(path: Path) -> Path:
    if not path.exists():
        raise CommandError(_("There is no file or folder “%(path)s”.") % {"path": path})
    return path


def unreadable(file: Path, error: Exception) -> CommandError:
    return CommandError(_("%(file)s cannot be read: %(reason)s") % {"file": file, "reason": error})


def fail_for_problems(count: int) -> None:
    if count:
        raise CommandError(_("Problems found: %(count)s") % {"count": count})
