"""How the numbers in an open answer behave: `1 s, 2 s, 4 s` grow, and they double."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from lessons.grading.matchers.digits import read_digits
from lessons.grading.matchers.number_words import with_digits
from lessons.grading.matchers.units import UNITS
from lessons.grading.rules import Series
from lessons.grading.text import fold

# Neither ordinals (`2. Versuch`) nor parts of names (`S3`).
_QUANTITY = re.compile(r"(?<![\w.])(\d+(?:[.,]\d+)?)(?!\d|\. ?[^\W\d]|[.,]\d) ?([^\W\d_]*)")
_MAX_NUMBERS = 50
# What may follow a number of a series.
LINKS = {"", "dann", "danach", "und", "bis", "statt", "usw", "warten", "then", "and", "etc", ">", "→"}


class Numbers(NamedTuple):
    values: list[Fraction]
    measured: bool


def _space_out(found: re.Match[str]) -> str:
    """`1,2,4,8` is a list, and `0,5,1,2` is one that starts with a half."""
    return re.sub(r"^0, ", "0,", found[0].replace(",", ", "))


def numbers_in(text: str) -> Numbers:
    text = re.sub(r"(?<![\d.])[\d.]+(?:,[\d.]+){2,}", _space_out, with_digits(text))
    found = [
        (value, UNITS.get(fold(word)))
        for digits, word in _QUANTITY.findall(text)[:_MAX_NUMBERS]
        # `3 Versuche` counts something else.
        if (value := read_digits(digits)) is not None and (fold(word) in UNITS or fold(word) in LINKS)
    ]
    units = [unit for _, unit in found if unit]
    if len(units) > 1:
        # The bare numbers between them count or name something: `Versuch 2 nach 503: 4 s`.
        return Numbers([value * unit.size for value, unit in found if unit], measured=True)
    return Numbers([value for value, _ in found], measured=bool(units))


def behaves(numbers: Numbers, series: Series, at_least: int) -> bool:
    values = numbers.values
    if len(values) < at_least:
        return False
    if series == "constant":
        return len(set(values)) == 1
    while len(values) > 3 and values[-1] == values[-2]:  # a series may end at a cap
        values = values[:-1]
    steps = list(pairwise(values))
    doubling = all(0 < 2 * before == after for before, after in steps)
    if series == "doubling" or (series == "growing" and doubling):
        return doubling
    # Without a unit, 400, 404, 503 is only a list.
    if not numbers.measured and all(value.denominator == 1 for value in values):
        return False
    rises, falls = [before < after for before, after in steps], [before > after for before, after in steps]
    all_differ = len(set(values)) == len(values)
    match series:
        case "growing":
            return all(rises) or (len(steps) > 2 and all(rises[:-1]) and values[-1] == values[-2])
        case "shrinking":
            return all(falls)
        case "differing":
            return all_differ
    return (all_differ and any(rises) and any(falls)) or (any(map(_is_uneven, values)) and not _is_regular(steps))


def _is_uneven(value: Fraction) -> bool:
    """1.3 and 0.87 look drawn by chance. 13, 1.5, 0.25 and 1.6 look chosen."""
    if value.denominator == 1:
        return False
    digits = int(value * 1000)
    while digits and digits % 10 == 0:
        digits //= 10
    return digits > 10 and digits % 5 != 0 and digits.bit_count() > 1


def _is_regular(steps: list[tuple[Fraction, Fraction]]) -> bool:
    ratios = {after / before if before else None for before, after in steps}
    if len(steps) == 1:
        return ratios <= {1, 2}
    return len(ratios) == 1 or len({after - before for before, after in steps}) == 1
