"""Column kind `choice`. A page offers the options, but typed answers come from files and from copied text."""

import re
from collections.abc import Sequence

from lessons.grading.matchers import feedback
from lessons.grading.matchers.phrases import forms, join
from lessons.grading.matchers.vocabulary import ALTERNATIVES, NEGATIONS, NO, REASONS, YES
from lessons.grading.rules import BadKey
from lessons.grading.text import canonical, clean, fold, words
from lessons.grading.verdicts import Outcome
from lessons.wording import message

_END_OF_CHOICE = re.compile(rf"[,;:.!(→]| -|\b(?:{'|'.join(sorted(REASONS))})\b")


class Choice:
    def __init__(self, answers: Sequence[str], choices: Sequence[str], also: Sequence[str]) -> None:
        """Each of the answers is one of the choices, unless it is among those that `also` count."""
        if len(choices) < 2:
            raise BadKey(message("A `choice` column needs at least two options, separated by `;`."))
        self.choices, self.also = choices, forms(answer for answer in answers if answer in also)
        self.own = {self._read_key(answer) for answer in answers if answer not in also}

    def accepts(self, answer: str) -> bool:
        chosen = _pick(answer, self.choices)
        return chosen in self.own if chosen else join(words(answer)) in self.also

    def objection(self, answer: str) -> Outcome:
        return feedback.WRONG if _pick(answer, self.choices) else feedback.ONE_CHOICE

    def _read_key(self, answer: str) -> str:
        if chosen := _pick(answer, self.choices):
            return chosen
        options = "; ".join(self.choices)
        raise BadKey(message("`%(answer)s` is not among the options: %(options)s.", answer=answer, options=options))


def _pick(answer: str, choices: Sequence[str]) -> str | None:
    """The one option that the answer names, perhaps with a reason after it."""
    for form in (clean, canonical, lambda text: fold(canonical(text))):
        typed = form(answer)
        if len(same := [choice for choice in choices if form(choice) == typed]) == 1:
            return same[0]
    head, *rest = _END_OF_CHOICE.split(fold(canonical(answer)), maxsplit=1)
    said = words(head)
    chosen = [choice for choice in choices if _names(said, choice)]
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
