"""Whether two calls came out the same. Only plain data gets here, so no student's `__eq__` has a say."""

import math
from collections.abc import Sequence
from typing import TypeGuard

from lessons.sandbox import CallResult, Status

TOLERANCE = 1e-9


def same_result(expected: CallResult, actual: CallResult) -> bool:
    if expected.status is not actual.status:
        return False
    if expected.status is not Status.OK:
        return raised(expected) == raised(actual)
    if is_about_output(expected):
        return _lines(expected.printed) == _lines(actual.printed)
    return same_value(expected.value, actual.value)


def raised(result: CallResult) -> str:
    return result.error.type if result.error else ""


def is_about_output(expected: CallResult) -> bool:
    """A solution that prints and returns nothing asks for output; for any other, prints do not count."""
    return expected.status is Status.OK and expected.encoded is None and bool(expected.printed.strip())


def same_value(expected: object, actual: object) -> bool:
    if is_number(expected) and is_number(actual):
        return _close(expected, actual)
    if isinstance(expected, list | tuple) and isinstance(actual, list | tuple):
        return len(expected) == len(actual) and all(map(same_value, expected, actual))
    if isinstance(expected, set | frozenset) and isinstance(actual, set | frozenset):
        return _typed(expected) == _typed(actual)
    if isinstance(expected, dict) and isinstance(actual, dict):
        return same_value(set(expected), set(actual)) and all(same_value(expected[k], actual[k]) for k in expected)
    return type(expected) is type(actual) and expected == actual


def first_difference(expected: Sequence[object], actual: Sequence[object]) -> int | None:
    return next((index for index, same in enumerate(map(same_value, expected, actual)) if not same), None)


def is_number(value: object) -> TypeGuard[int | float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _close(expected: int | float, actual: int | float) -> bool:
    if isinstance(expected, int) and isinstance(actual, int):
        return expected == actual
    try:
        if math.isnan(expected):
            return math.isnan(actual)
        # A whole number stays exact enough to notice one too many, however large it is.
        relative = 1e-15 if isinstance(expected, int) else TOLERANCE
        return math.isclose(expected, actual, rel_tol=relative, abs_tol=TOLERANCE)
    except OverflowError:
        return False


def _typed(items: set[object] | frozenset[object]) -> set[tuple[bool, object]]:
    return {(isinstance(item, bool), item) for item in items}


def _lines(printed: str) -> list[str]:
    return [line.rstrip() for line in printed.strip("\n").splitlines()]
