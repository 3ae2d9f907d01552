"""Reduces a value to plain data, in the form that the host's `values.decode` reads."""

from typing import Any

MAX_ITEMS = 50_000
MAX_DEPTH = 40


class _TooLargeError(Exception):
    pass


def short_repr(value: object, length: int) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= length else text[: length - 1] + "…"


def encode(value: object) -> Any:
    room = MAX_ITEMS

    # Values are read through the base type, so that a subclass's own methods have no say.
    def reduce(value: Any, depth: int) -> Any:
        nonlocal room
        kind = type(value)
        room -= 1 + (str.__len__(value) // 10 if issubclass(kind, str) else 0)
        if room < 0 or depth > MAX_DEPTH:
            raise _TooLargeError
        if value is None or kind is bool:
            return value
        if issubclass(kind, str):
            return str.__str__(value)
        if issubclass(kind, int):
            number = int.__index__(value)
            if number.bit_length() > 14_000:
                raise _TooLargeError
            return number if abs(number) < 2**53 else ["int", hex(number)]
        if issubclass(kind, float):
            return ["float", float.__repr__(value)]
        if issubclass(kind, dict):
            return ["dict", [[reduce(key, depth + 1), reduce(item, depth + 1)] for key, item in dict.items(value)]]
        base: Any
        for base in (list, tuple, set, frozenset):
            if issubclass(kind, base):
                return [base.__name__, [reduce(item, depth + 1) for item in base.__iter__(value)]]
        room -= 10
        return ["opaque", kind.__name__, short_repr(value, 200)]

    try:
        return reduce(value, 0)
    except _TooLargeError:
        return ["opaque", type(value).__name__, f"<{type(value).__name__} …>"]


def is_plain(value: object, depth: int = 0) -> bool:
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return depth < MAX_DEPTH and all(is_plain(item, depth + 1) for item in value)
    return value is None or isinstance(value, int | float | str)
