"""Finds a key's phrases among an answer's words, however they are spaced or hyphenated."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from lessons.grading.text import clean, words


class Role(Enum):
    OWN = auto()  # an accepted answer
    RIVAL = auto()  # an anticipated mistake
    FILLER = auto()
    OTHER = auto()


class Piece(NamedTuple):
    text: str
    role: Role


def join(parts: Iterable[str]) -> str:
    return reduce(_glue, parts, "")


def _glue(start: str, word: str) -> str:
    """`Fehler-Code` is `Fehlercode`, but `4 04` is not `404`."""
    return f"{start} {word}" if start[-1:].isdigit() and word[0].isdigit() else start + word


def forms(phrases: Iterable[str], endings: Sequence[str] = ()) -> list[str]:
    stems = [stem for phrase in phrases if (stem := join(words(clean(phrase))))]
    # An ending makes another word of a short one: Reis and Reise.
    return stems + [stem + ending for stem in stems if len(stem) > 4 and stem[-1].isalpha() for ending in endings]


class Lexicon:
    """The role of each phrase that a key knows."""

    def __init__(self, roles: Mapping[str, Role]) -> None:
        self._roles, self._longest = roles, max(map(len, roles), default=0)

    def find(self, text: str) -> list[Piece]:
        """The text without its fillers. The longest phrase wins: `Status Code` is not `Status` and another word."""
        parts, pieces, start = words(text), [], 0
        while start < len(parts):
            piece, start = self._longest_at(parts, start)
            if piece.role is not Role.FILLER:
                pieces.append(piece)
        return pieces

    def _longest_at(self, parts: list[str], start: int) -> tuple[Piece, int]:
        """The piece, and where the next one starts."""
        text, role, after, phrase = parts[start], Role.OTHER, start + 1, ""
        for end in range(start, len(parts)):
            phrase = _glue(phrase, parts[end])
            if len(phrase) > self._longest:
                break
            if phrase in self._roles:
                text, role, after = phrase, self._roles[phrase], end + 1
        return Piece(text, role), after
