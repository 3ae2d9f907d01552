"""Where an open answer mentions one of a group of words, and whether it means them there."""

import re
from collections.abc import Sequence

from lessons.grading.matchers.vocabulary import NEGATIONS
from lessons.grading.text import clean, words

_END_OF_CLAUSE = re.compile(
    r"[;:!?()→]|[,.](?!\d)|[-=]>| - |\b(?=(?:und|aber|sondern|dann|also|deshalb|weil|damit|and|but|then)\b)", re.I
)
# The "und" of "zwischen 1 s und 3 s" starts no clause.
_RANGE = re.compile(r"\b((?:zwischen|between) \d\S*(?: \w+)?) (?:und|and)\b", re.I)
_INSTEAD_OF = re.compile(r"\b(?:statt|anstatt|anstelle|instead of)(?: \D\S*){0,3} $")


def clauses_of(answer: str) -> list[str]:
    return [" ".join(words(clause)) for clause in _END_OF_CLAUSE.split(_RANGE.sub(r"\1 bis", answer))]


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
