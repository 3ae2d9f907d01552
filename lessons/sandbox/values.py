"""Rebuilds a value that crossed the sandbox's boundary. guest/plain.py writes what is read here."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not plain data. Its text is the student's, and proves nothing."""

    type: str
    text: str

    def __repr__(self) -> str:
        return self.text


def decode(encoded: Any) -> object:
    """Raises ValueError or TypeError for anything that the guest's encoder does not write."""
    match encoded:
        case None | bool() | int() | str():
            return encoded
        # As text, because JSON has no nan, and databases do not keep 1.0 and 1 apart.
        case ["float", str(text)]:
            return float(text)
        case ["int", str(text)]:
            return int(text, 16)
        case ["list", list(items)]:
            return [decode(item) for item in items]
        case ["tuple", list(items)]:
            return tuple(decode(item) for item in items)
        case ["set", list(items)]:
            return {decode(item) for item in items}
        case ["frozenset", list(items)]:
            return frozenset(decode(item) for item in items)
        case ["dict", list(pairs)]:
            return {decode(key): decode(value) for key, value in pairs}
        case ["opaque", str(kind), str(text)]:
            return Opaque(kind, text)
    raise ValueError("not an encoded value")
