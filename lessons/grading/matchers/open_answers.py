"""Column kind `open`: rules accept what they are sure of, and leave the rest to a teacher."""

import re
from collections.abc import Sequence
from functools import cached_property

from lessons.grading.matchers import feedback
from lessons.grading.matchers.codes import Name
from lessons.grading.matchers.number_words import with_digits
from lessons.grading.matchers.phrases import forms, join
from lessons.grading.matchers.series import LINKS, behaves, numbers_in
from lessons.grading.matchers.units import UNITS
from lessons.grading.matchers.vocabulary import APPROXIMATELY, NEGATIONS, SMALL_WORDS
from lessons.grading.matchers.word_groups import WordGroup, clauses_of
from lessons.grading.rules import Mistake, Rules, Way
from lessons.grading.text import words
from lessons.grading.verdicts import Outcome

_ALWAYS_KNOWN = SMALL_WORDS | NEGATIONS | APPROXIMATELY | LINKS


class Pattern:
    """One of a key's ways to be right, ready to be tried."""

    def __init__(self, way: Way) -> None:
        self.way, self.groups = way, [WordGroup(group) for group in way.words]
        self.forbidden = WordGroup(way.forbidden)

    def fits(self, answer: str, clauses: list[str]) -> bool:
        if any(self.forbidden.mentions(clauses)) or not self._has_words(clauses):
            return False
        if self.way.numbers is None:
            return bool(self.groups)
        if any(re.search(r"\b\d", clause) and not NEGATIONS.isdisjoint(clause.split()) for clause in clauses):
            return False
        return behaves(numbers_in(answer), self.way.numbers, at_least=2 if self.groups else 3)

    def _has_words(self, clauses: list[str]) -> bool:
        mentions = [group.mentions(clauses) for group in self.groups]
        # The first group carries the idea. The others may be negated: "It does not load, so I try again."
        if not all(mentions) or (mentions and not all(mentions[0])):
            return False
        return not self.way.together or any(
            all(any(group.mentions([clause])) for group in self.groups) for clause in clauses
        )


class Open:
    def __init__(self, answers: Sequence[str], rules: Rules) -> None:
        self.own, self.rules = forms(answers), rules

    @cached_property
    def patterns(self) -> list[Pattern]:
        return [Pattern(way) for way in self.rules.accept]

    @cached_property
    def forbidden(self) -> WordGroup:
        return WordGroup(self.rules.forbidden)

    @cached_property
    def known(self) -> WordGroup:
        lines = (*self.rules.known, *(line for way in self.rules.accept for line in way.words))
        return WordGroup([phrase for line in lines for phrase in line])

    def unknown_words(self, answer: str) -> list[str]:
        """Any of them can change the subject: `Zimmer 429` has all that a rule about status 429 asks for."""
        rest = self.known.pattern.sub(" ", " ".join(words(answer))).split()
        return [word for word in rest if word not in _ALWAYS_KNOWN and not _is_number_or_sign(word)]

    def accepts(self, answer: str) -> bool:
        if join(words(answer)) in self.own:
            return True
        clauses = clauses_of(answer)
        if any(self.forbidden.mentions(clauses)) or (self.rules.known and self.unknown_words(answer)):
            return False
        return any(pattern.fits(answer, clauses) for pattern in self.patterns)

    def objection(self, answer: str) -> Outcome:
        return feedback.REVIEW


def _is_number_or_sign(word: str) -> bool:
    return word not in UNITS and not any(map(str.isalpha, with_digits(word)))


class OpenMistake:
    """Only an answer that says nothing but the mistake is marked wrong by rule."""

    def __init__(self, mistake: Mistake) -> None:
        self.name, self.series = Name(mistake.answers, (), ()), mistake.numbers

    def accepts(self, answer: str) -> bool:
        said = words(answer)
        if self.series and all(word[-1].isdigit() or word in UNITS or word in LINKS for word in said):
            return behaves(numbers_in(answer), self.series, at_least=3)
        return len(said) < 4 and self.name.accepts(answer)
