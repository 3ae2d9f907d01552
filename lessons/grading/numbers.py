"""Column kind `number`: a value with a unit, as digits, words or a calculation."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from lessons.grading import feedback
from lessons.grading.arithmetic import OtherUnit, Unreadable, calculate
from lessons.grading.digits import NUMBER, is_ambiguous
from lessons.grading.numerals import with_digits
from lessons.grading.phrases import forms
from lessons.grading.remarks import split_remark
from lessons.grading.rules import BadKey, Rules
from lessons.grading.text import clean, fold, unwrap, words
from lessons.grading.units import UNITS
from lessons.grading.verdicts import Outcome
from lessons.grading.vocabulary import ALTERNATIVES, APPROXIMATELY, FILLERS, NEGATIONS, REASONS
from lessons.wording import message

# A key that a program worked out, such as 0.30000000000000004, is off by less than this share.
_FLOAT_NOISE = Fraction(1, 10**12)
_LONGEST = 200
_BECOMES = re.compile(r"=>|-+>|[→⇒]|, (?:aber|also|but|so) ")
_EQUALS = re.compile(r"[=≈]+|\b(?:ergibt|gleich|macht|equals)\b")
_LABEL = re.compile(r"[^\W\d_]{2}[^:=(]*:")
_RANGE_OR_CLOCK = re.compile(r"[\d.,]+(?![eE]-) ?[^\W\d]* ?- ?[\d.,]+ ?[^\W\d]*|\d+(?::\d\d)+ ?[^\W\d]*")
_CALCULATION = re.compile(r"[\d)].*(?:[-+*·⋅×^:÷]|mal|plus|minus|hoch|durch|x).*\d|\d[⁰¹²³⁴-⁹]|\(|\d\d ?/|/ ?\d\d")
_FILLERS = frozenset(FILLERS | APPROXIMATELY)
_INSTEAD = REASONS | {"statt", "anstatt", "nicht", "instead", "not"}


class Number:
    def __init__(self, answers: Sequence[str], unit: str, rules: Rules, lang: str) -> None:
        self.unit, self.lang = clean(unit), lang
        fillers = _FILLERS.union(forms(rules.optional)) if rules.optional else _FILLERS
        self.notation = _Notation(self.unit, lang, rules.arithmetic, fillers)
        self.own = [self._read_key(answer) for answer in answers]
        share = rules.tolerance.endswith("%")
        tolerance = abs(self._read_key(rules.tolerance.removesuffix("%")))
        self.margins = [
            (abs(own) * tolerance / 100 if share else tolerance)
            + (0 if own.denominator == 1 else abs(own) * _FLOAT_NOISE)
            for own in self.own
        ]

    def compare(self, answer: str) -> Outcome:
        value, otherwise = _reading(self.notation, answer)
        near = (
            value is not None and abs(value - own) <= margin for own, margin in zip(self.own, self.margins, strict=True)
        )
        return feedback.RIGHT if any(near) else otherwise

    def _read_key(self, text: str) -> Fraction:
        number = clean(text)
        # Python prints 1.125, but never 1.500.
        if is_ambiguous(number, self.lang) and number.endswith("0"):
            raise BadKey(message("`%(text)s` can be read in two ways. Leave out the thousands separator.", text=text))
        try:
            return calculate(number, self.unit)
        except Unreadable:
            raise BadKey(message("`%(text)s` is not a number that fits this column.", text=text)) from None


@lru_cache(maxsize=1024)
def _reading(notation: "_Notation", answer: str) -> tuple[Fraction | None, Outcome]:
    """The answer's value, and the outcome if that is not the key's. A key and each of its mistakes ask for it."""
    text = with_digits(unwrap(answer))
    if len(text) > _LONGEST or not ALTERNATIVES.isdisjoint(words(text)) or re.search(r"[<>!]=", text):
        return None, feedback.ONE_NUMBER
    numbers = re.findall(NUMBER, text)
    if any(is_ambiguous(number, notation.lang) for number in numbers):
        return None, feedback.SEPARATOR
    if not notation.arithmetic and _CALCULATION.search(_EQUALS.split(text)[-1]):
        return None, feedback.NO_ARITHMETIC
    try:
        value = notation.read(text)
    except OtherUnit:
        return None, feedback.OTHER_UNIT
    except Unreadable:
        return None, feedback.ONE_NUMBER
    # `2,000 ms` in a German lesson may be an English habit.
    return value, feedback.SEPARATOR if any(re.fullmatch(r"[1-9]\d*[.,]\d00", n) for n in numbers) else feedback.WRONG


@dataclass(frozen=True)
class _Notation:
    """How numbers may be written in one column."""

    unit: str
    lang: str
    arithmetic: bool
    fillers: frozenset[str]

    def read(self, text: str) -> Fraction:
        if (label := _LABEL.match(text)) and NEGATIONS.isdisjoint(words(label[0])):
            text = text[label.end() :].strip()
        head, remark = split_remark(text)
        if remark:
            with suppress(Unreadable):
                value = self._read_equation(head)
                if self._only_explains(remark, value):
                    return value
        return self._read_equation(re.sub(r"[(\[]([^\W\d]+)[)\]]", r" \1", text))

    def _only_explains(self, remark: str, value: Fraction) -> bool:
        said = words(remark)
        if re.search(r"\d", remark):
            return (bool(said) and said[0] in _INSTEAD) or self._read_equation(remark) == value
        return not any(word in UNITS or word in NEGATIONS or word == self.unit.lower() for word in said)

    def _read_equation(self, text: str) -> Fraction:
        """The last side counts, if the sides before it agree with it or are only a name or a formula."""
        *steps, result = _EQUALS.split(_BECOMES.split(text)[-1])
        if not NEGATIONS.isdisjoint(words(text)) or (not steps and _RANGE_OR_CLOCK.fullmatch(result.strip())):
            raise Unreadable
        value = following = self._calculate(result)
        for step in reversed(steps):
            try:
                earlier = self._calculate(step)
            except Unreadable:
                if re.search(r"[^\W\d]", step) or not step.strip():
                    continue
                raise
            # People also chain their steps: 0,5 · 2 = 1 · 2 = 2.
            if earlier != following and [earlier] != [self._calculate(n) for n in re.findall(NUMBER, result)[:1]]:
                raise Unreadable
            following, result = earlier, step
        return value

    def _calculate(self, text: str) -> Fraction:
        def drop_filler(found: re.Match[str]) -> str:
            word = found[0].rstrip(".")
            return " " if fold(word) in self.fillers and word != self.unit else found[0]

        text = re.sub(r"(?i)hälfte von|0,5 of", "0,5 *", text)
        return calculate(re.sub(r"[^\W\d_]+\b(?!\()\.?|~", drop_filler, text).strip(), self.unit)


def display(number: str, unit: str, lang: str) -> str:
    """A key's number as the lesson's readers write it, with the unit."""
    if re.fullmatch(r"-?\d+\.(?:0|\d{13,})", number):
        number = f"{float(number):.12f}".rstrip("0").rstrip(".")
    if re.fullmatch(r"-?\d+\.\d+", number) and not lang.startswith("en"):
        number = number.replace(".", ",")
    return f"{number} {unit}" if unit and number[-1].isdigit() else number
