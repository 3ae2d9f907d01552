"""Column kind `choice`. A page offers the options, but typed answers come from files and from copied text."""

import re
from collections.abc import Sequence

from lessons.grading import feedback
from lessons.grading.phrases import forms, join
from lessons.grading.text import canonical, clean, fold, words
from lessons.grading.verdicts import Outcome
from lessons.grading.vocabulary import ALTERNATIVES, NEGATIONS, NO, REASONS, YES

_END_OF_CHOICE = re.compile(rf"[,;:.!(→]| -|\b(?:{'|'.join(sorted(REASONS))})\b")


def pick(answer: str, choices: Sequence[str]) -> str | None:
    """The one option that the answer names, perhaps with a reason after it."""
    for form in (clean, canonical, lambda text: fold(canonical(text))):
        if len(same := [choice for choice in choices if form(choice) == form(answer)]) == 1:
            return same[0]
    head, *rest = _END_OF_CHOICE.split(fold(canonical(answer)), maxsplit=1)
    chosen = [choice for choice in choices if _names(words(head), choice)]
    reason = f" {' '.join(words(''.join(rest)))} "
    if len(chosen) != 1 or ALTERNATIVES.intersection(reason.split()[:1]):
        return None
    others = (" ".join(words(choice)) for choice in choices if choice != chosen[0])
    return None if any(f" {other} " in reason for other in others) else chosen[0]


def _names(said: list[str], choice: str) -> bool:
    option = words(choice)
    if not said or said == option:
        return bool(said)
    for same, opposite in ((YES, NO | NEGATIONS), (NO, YES)):
        if len(option) == 1 and option[0] in same and said[0] in same:
            # "nicht" alone says no, but "nicht sicher" does not.
            return len(said) == 1 or (said[0] in ("ja", "nein", "yes") and (opposite | ALTERNATIVES).isdisjoint(said))
    return False


class Choice:
    def __init__(self, answers: Sequence[str], choices: Sequence[str], also: Sequence[str]) -> None:
        self.choices, self.also = choices, forms(also)
        self.own = {pick(answer, choices) for answer in answers}

    def compare(self, answer: str) -> Outcome:
        chosen = pick(answer, self.choices)
        if chosen is None:
            return feedback.RIGHT if join(words(answer)) in self.also else feedback.ONE_CHOICE
        return feedback.RIGHT if chosen in self.own else feedback.WRONG
