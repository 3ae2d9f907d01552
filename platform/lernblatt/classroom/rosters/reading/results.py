"""What reading a class list gives: people, the rows left out, or a refusal."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Person(NamedTuple):
    given: str
    family: str
    login: str = ""
    number: str = ""


class Skipped(NamedTuple):
    line: int | None
    text: str
    reason: str


@dataclass
class Roster:
    people: list[Person] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


class Refusal(Exception):
    """Its text tells the teacher the cause and what to do."""


def line_ranges(lines: list[int]) -> str:
    """[3, 4, 5, 9] -> "3–5, 9"."""
    runs: list[list[int]] = []
    for line in lines:
        if runs and line == runs[-1][-1] + 1:
            runs[-1][1:] = [line]
        else:
            runs.append([line])
    shown = ["–".join(map(str, run)) for run in runs[:10]]
    return ", ".join(shown) + (", …" if runs[10:] else "")
