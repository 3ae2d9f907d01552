"""A blank's key: what the author accepts, and the verdict that follows for an answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lessons.grading.rules import BadKey, Mistake, Rules, read_rules
from lessons.grading.text import canonical
from lessons.grading.verdicts import Outcome, Verdict
from lessons.wording import Message

__all__ = ["COLUMN_KINDS", "MAX_ANSWER_LENGTH", "BadKey", "Key", "canonical", "make_key"]

COLUMN_KINDS = ("term", "code", "number", "choice", "open")
MAX_ANSWER_LENGTH = 2000


@dataclass(frozen=True)
class Key:
    kind: str
    answers: tuple[str, ...]
    solution: str
    choices: tuple[str, ...]
    unit: str
    mistakes: tuple[Mistake, ...]
    rules: Rules

    def judge(self, answer: str, *, accepted: Sequence[str] = (), lenient_spelling: bool = False) -> Outcome:
        known = {canonical(text) for text in (*self.answers, *accepted)}
        return Outcome(Verdict.RIGHT if canonical(answer) in known else Verdict.WRONG)

    def problems(self) -> list[Message]:
        return []


def make_key(kind: str, answers: Sequence[str], detail: str, rules: Mapping[str, Any], lang: str) -> Key:
    read = read_rules(kind, rules)
    unit = detail if kind == "number" else ""
    choices = tuple(part.strip() for part in detail.split(";")) if kind == "choice" else ()
    return Key(kind, tuple(answers), f"{answers[0]} {unit}".strip(), choices, unit, read.mistakes, read)
