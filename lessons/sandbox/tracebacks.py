"""Words a guest's account of an exception as Python would, with the student's own lines only."""

from itertools import groupby
from typing import Any

from lessons.sandbox.explanations import LIMITS, explain
from lessons.sandbox.results import Error, Status
from lessons.sandbox.untrusted import text, whole_number

MAX_FRAMES = 12


def read_failure(data: Any, code: str) -> tuple[Status, Error]:
    lines = dict(enumerate(text(code, len(code)).split("\n"), start=1))
    kind, message, ending = text(data["type"], 100), text(data["message"], 2000), text(data["ending"], 4000)
    line = data["line"] and whole_number(data["line"])
    line = line if line in lines else None
    frames = [(whole_number(number), text(function, 100)) for number, function in data["frames"]]
    error = Error(
        type=kind,
        message=message,
        traceback=_frames(frames, lines) + ending.rstrip("\n"),
        line=line,
        explanation=explain(kind, ending),
    )
    return LIMITS.get(kind, Status.ERROR), error


def _frames(frames: list[tuple[int, str]], lines: dict[int, str]) -> str:
    entries = []
    for (number, function), repeats in groupby(frames):
        entry = f'  File "main.py", line {number}, in {function}\n    {lines.get(number, "").strip()[:200]}\n'
        more = len(list(repeats)) - 1
        entries.append(entry + (f"  [Previous line repeated {more} more times]\n" if more > 2 else entry * more))
    if len(entries) > MAX_FRAMES:
        entries[MAX_FRAMES // 2 : -MAX_FRAMES // 2] = ["  ...\n"]
    return "".join(["Traceback (most recent call last):\n", *entries]) if entries else ""
