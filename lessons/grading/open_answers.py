"""Column kind `open`: rules accept what they are sure of, and leave the rest to a teacher."""

import re
from collections.abc import Sequence
from functools import cached_property

from lessons.grading import feedback
from lessons.grading.codes import Name
from lessons.grading.phrases import forms
from lessons.grading.rules import Mistake, Rules, Way
from lessons.grading.series import LINKS, behaves, numbers_in
from lessons.grading.text import clean, words
from lessons.grading.units import UNITS
from lessons.grading.verdicts import Outcome
from lessons.grading.vocabulary import NEGATIONS

_END_OF_CLAUSE = re.compile(
    r"[;:!?()→]|[,.](?!\d)|[-=]>| - |\b(?=(?:und|aber|sondern|dann|also|deshalb|weil|damit|and|but|then)\b)", re.I
)
_INSTEAD_OF = re.compile(r"\b(?:statt|anstatt|anstelle|instead of)(?: \D\S*){0,3} $")


class WordGroup:
    """Words or phrases of which any one will do. A `*` at either end stands for more letters."""

    def __init__(self, phrases: Sequence[str]) -> None:
        patterns = [
            (r"\S*" if phrase.startswith("*") else "")
            + " ?".join(map(re.escape, parts))
            + (r"\S*" if phrase.endswith("*") else "")
            for phrase in sorted(phrases, key=len, reverse=True)
            if (parts := words(clean(phrase).strip("*")) or list(phrase.strip()))
        ]
        self.pattern = re.compile(rf"(?<!\S)(?:{'|'.join(patterns) or '(?!)'})(?!\S)")

    def mentions(self, clauses: list[str]) -> list[bool]:
        """For each clause that has one of the words: whether it is affirmed there, and not negated."""
        splits = (self.pattern.split(clause) for clause in clauses)
        return [
            NEGATIONS.isdisjoint(" ".join(rest).split()) and not _INSTEAD_OF.search(rest[0])
            for rest in splits
            if len(rest) > 1
        ]


class Open:
    def __init__(self, answers: Sequence[str], rules: Rules) -> None:
        self.own, self.rules = forms(answers), rules

    @cached_property
    def ways(self) -> list[tuple[Way, list[WordGroup]]]:
        return [(way, [WordGroup(group) for group in way.words]) for way in self.rules.accept]

    @cached_property
    def forbidden(self) -> WordGroup:
        return WordGroup(self.rules.forbidden)

    def compare(self, answer: str) -> Outcome:
        if any(form in self.own for form in forms([answer])):
            return feedback.RIGHT
        clauses = [" ".join(words(clause)) for clause in _END_OF_CLAUSE.split(answer)]
        if any(self.forbidden.mentions(clauses)):
            return feedback.REVIEW
        accepted = any(_fits(answer, clauses, way, groups) for way, groups in self.ways)
        return feedback.RIGHT if accepted else feedback.REVIEW


def _fits(answer: str, clauses: list[str], way: Way, groups: list[WordGroup]) -> bool:
    mentions = [group.mentions(clauses) for group in groups]
    # The first group carries the idea. The others may be negated: "It does not load, so I try again."
    if not all(mentions) or (mentions and not all(mentions[0])):
        return False
    if way.numbers is None:
        return bool(groups)
    if any(re.search(r"\b\d", clause) and not NEGATIONS.isdisjoint(clause.split()) for clause in clauses):
        return False
    return behaves(numbers_in(answer), way.numbers, at_least=2 if groups else 3)


class OpenMistake:
    """Only an answer that says nothing but the mistake is marked wrong by rule."""

    def __init__(self, mistake: Mistake) -> None:
        self.name, self.series = Name(mistake.answers, (), ()), mistake.numbers

    def compare(self, answer: str) -> Outcome:
        said = [word for word in words(answer) if not word[-1].isdigit() and word not in UNITS]
        if self.series and set(said) <= LINKS:
            return feedback.RIGHT if behaves(numbers_in(answer), self.series, at_least=3) else feedback.REVIEW
        return self.name.compare(answer) if len(words(answer)) < 4 else feedback.REVIEW
