"""Finds a key's phrases among an answer's words, however they are spaced or hyphenated."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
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
    """`Fehler-Code` is `Fehlercode`, but `4 04` is not `404`."""
    joined = ""
    for part in parts:
        joined += f" {part}" if joined[-1:].isdigit() and part[0].isdigit() else part
    return joined


def forms(phrases: Iterable[str], endings: Sequence[str] = ()) -> list[str]:
    stems = [stem for phrase in phrases if (stem := join(words(clean(phrase))))]
    # An ending makes another word of a short one: Reis and Reise.
    return stems + [stem + ending for stem in stems if len(stem) > 4 and stem[-1].isalpha() for ending in endings]


def find(text: str, roles: Mapping[str, Role]) -> list[Piece]:
    """The text without its fillers. The longest phrase wins, so `Status Code` is not `Status` and another word."""
    parts = words(text)
    longest = max(map(len, roles), default=0)
    pieces, start = [], 0
    while start < len(parts):
        piece, after, phrase = Piece(parts[start], Role.OTHER), start + 1, ""
        for end in range(start, len(parts)):
            phrase = join([phrase, parts[end]]) if phrase else parts[end]
            if len(phrase) > longest:
                break
            if phrase in roles:
                piece, after = Piece(phrase, roles[phrase]), end + 1
        if piece.role is not Role.FILLER:
            pieces.append(piece)
        start = after
    return pieces
