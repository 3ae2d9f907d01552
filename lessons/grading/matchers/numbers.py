"""Column kind `number`: a value with a unit, as digits, words or a calculation."""

import re
from collections.abc import Sequence
from fractions import Fraction

from lessons.grading.matchers.arithmetic import Unreadable, calculate
from lessons.grading.matchers.digits import is_ambiguous
from lessons.grading.matchers.notation import Notation, read_value
from lessons.grading.matchers.phrases import forms
from lessons.grading.rules import BadKey, Rules
from lessons.grading.text import clean
from lessons.grading.verdicts import Outcome
from lessons.wording import message

# A key that a program worked out, such as 0.30000000000000004, is off by less than this share.
_FLOAT_NOISE = Fraction(1, 10**12)


class Number:
    def __init__(self, answers: Sequence[str], unit: str, rules: Rules, lang: str) -> None:
        self.notation = Notation(clean(unit), lang, rules.arithmetic, frozenset(forms(rules.optional)))
        values = [self._read_key(answer) for answer in answers]
        tolerance = abs(self._read_key(rules.tolerance.removesuffix("%")))
        self.ranges = [_around(value, tolerance, in_percent=rules.tolerance.endswith("%")) for value in values]

    def accepts(self, answer: str) -> bool:
        value = read_value(self.notation, answer)[0]
        return value is not None and any(low <= value <= high for low, high in self.ranges)

    def objection(self, answer: str) -> Outcome:
        return read_value(self.notation, answer)[1]

    def _read_key(self, text: str) -> Fraction:
        number = clean(text)
        # Python prints 1.125, but never 1.500.
        if is_ambiguous(number, self.notation.lang) and number.endswith("0"):
            raise BadKey(message("`%(text)s` can be read in two ways. Leave out the thousands separator.", text=text))
        try:
            return calculate(number, self.notation.unit)
        except Unreadable:
            raise BadKey(message("`%(text)s` is not a number that fits this column.", text=text)) from None


def _around(value: Fraction, tolerance: Fraction, *, in_percent: bool) -> tuple[Fraction, Fraction]:
    margin = abs(value) * tolerance / 100 if in_percent else tolerance
    if value.denominator != 1:
        margin += abs(value) * _FLOAT_NOISE
    return value - margin, value + margin


def display(number: str, unit: str, lang: str) -> str:
    """A key's number as the lesson's readers write it, with the unit."""
    if re.fullmatch(r"-?\d+\.(?:0|\d{13,})", number):
        number = f"{float(number):.12f}".rstrip("0").rstrip(".")
    if re.fullmatch(r"-?\d+\.\d+", number) and not lang.startswith("en"):
        number = number.replace(".", ",")
    return f"{number} {unit}" if unit and number[-1].isdigit() else number
