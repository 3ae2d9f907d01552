"""An exception as plain data. The host words and explains it."""

import traceback
from typing import Any

# Given up when memory has run out, so that there is room to say so.
_reserve = [bytes(2 * 1024 * 1024)]


def describe(error: BaseException, file: str) -> dict[str, Any]:
    if isinstance(error, MemoryError):
        _reserve.clear()
    frames = [
        [line, frame.f_code.co_name]
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == file and line
    ]
    summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0, compact=True)
    ending = "".join(summary.format_exception_only())
    if ending.endswith(" is not defined\n") and (name := _with_same_letters(error)):
        ending = f"{ending.rstrip()}. Did you mean: {name!r}?\n"
    own_syntax = isinstance(error, SyntaxError) and error.filename == file
    return {
        "type": type(error).__name__,
        "message": str(summary.msg if isinstance(error, SyntaxError) else summary)[:2000],
        "ending": ending[:4000],
        "frames": frames[-2000:],
        "line": summary.lineno and int(summary.lineno) if own_syntax else frames[-1][0] if frames else None,
    }


def _with_same_letters(error: BaseException) -> str | None:
    """Python suggests nothing for two swapped letters in a short name, such as `zhal` for `zahl`."""
    if not (isinstance(error, NameError) and error.name and error.__traceback__):
        return None
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    names = (*frame.f_locals, *frame.f_globals, *frame.f_builtins)
    return next((name for name in names if isinstance(name, str) and sorted(name) == sorted(error.name)), None)


def for_author(error: BaseException) -> str:
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if "_guest" not in frame.filename]
    return "".join(summary.format())[-4000:]
