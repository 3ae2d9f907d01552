"""Whether a word is a misspelling of another."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

_SOUNDS = (
    ("dsch", "j"),
    ("ph", "f"),
    ("th", "t"),
    ("dt", "t"),
    ("ie", "i"),
    ("ae", "e"),
    ("ß", "s"),
    ("c", "k"),
    ("v", "f"),
    ("y", "i"),
)


@lru_cache(maxsize=4096)
def _as_heard(word: str) -> str:
    for written, heard in _SOUNDS:
        word = word.replace(written, heard)
    word = re.sub(r"er$", "a", re.sub(r"(?<=[aeiou])h", "", word))
    return re.sub(r"(.)\1+", r"\1", word)


def typos(typed: str, meant: str) -> int | None:
    """How many typos lie between two folded words, or None if they are different words."""
    allowed = 0 if len(meant) < 4 else 1 if len(meant) < 9 else 2
    distance = OSA.distance(typed, meant)
    is_close = distance <= allowed or OSA.distance(_as_heard(typed), _as_heard(meant)) <= min(allowed, 1)
    # Another digit or sign is another answer: IPv4 and IPv6, C++ and C#.
    return distance if is_close and _signs(typed) == _signs(meant) else None


def _signs(word: str) -> list[str]:
    return [sign for sign in word if not sign.isalpha()]


def share_a_stem(typed: str, meant: str) -> bool:
    """As `gedrosselt` and `Drosselung` do: too close to call wrong."""
    if len(meant) > 2 and meant in typed:
        return True
    size = min(5, len(typed), len(meant))
    return size >= 4 and any(meant[start : start + size] in typed for start in range(len(meant) - size + 1))
