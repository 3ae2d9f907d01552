"""Finds the one value in an answer such as `Wartezeit: ca. 0,5 · 2 = 1 s (wegen der Grenze)`."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from lessons.grading.matchers import feedback
from lessons.grading.matchers.arithmetic import OtherUnit, Unreadable, calculate
from lessons.grading.matchers.digits import NUMBER, is_ambiguous, read_digits
from lessons.grading.matchers.number_words import with_digits
from lessons.grading.matchers.remarks import split_remark
from lessons.grading.matchers.units import UNITS, factor
from lessons.grading.matchers.vocabulary import ALTERNATIVES, APPROXIMATELY, FILLERS, NEGATIONS, REASONS
from lessons.grading.text import fold, unwrap, words
from lessons.grading.verdicts import Outcome

_LONGEST = 200
# With at most two decimals, a comma or point cannot be a thousands separator.
_QUANTITY = re.compile(r"(\d{1,9}(?:[.,]\d\d?)?) ?(\D*)")
_BECOMES = re.compile(r"=>|-+>|[→⇒]|, (?:aber|also|but|so) ")
_EQUALS = re.compile(r"[=≈]+|\b(?:ergibt|gleich|macht|equals)\b")
_LABEL = re.compile(r"[^\W\d_]{2}[^:=(]*:")
_RANGE_OR_CLOCK = re.compile(r"[\d.,]+(?![eE]-) ?[^\W\d]* ?- ?[\d.,]+ ?[^\W\d]*|\d+(?::\d\d)+ ?[^\W\d]*")
_CALCULATION = re.compile(r"[\d)].*(?:[-+*·⋅×^:÷]|mal|plus|minus|hoch|durch|x).*\d|\d[⁰¹²³⁴-⁹]|\(|\d\d ?/|/ ?\d\d")
_FILLERS = FILLERS | APPROXIMATELY
_INSTEAD = REASONS | {"statt", "anstatt", "nicht", "instead", "not"}


class Notation(NamedTuple):
    """How numbers may be written in one column."""

    unit: str
    lang: str
    arithmetic: bool
    # The author's words that may stand beside the number.
    optional: frozenset[str]

    def plain_value(self, text: str) -> Fraction | None:
        """Most answers are a number and perhaps a unit, and need none of the slow reading of a sentence."""
        found = _QUANTITY.fullmatch(text)
        if not found or fold(found[2]) in self.optional:
            return None
        number, size = read_digits(found[1]), factor(found[2] or self.unit, self.unit)
        return number * size if number is not None and size else None

    def value_in(self, text: str) -> Fraction:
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
            is_filler = fold(word) in _FILLERS or fold(word) in self.optional
            return " " if is_filler and word != self.unit else found[0]

        text = re.sub(r"(?i)hälfte von|0,5 of", "0,5 *", text)
        return calculate(re.sub(r"[^\W\d_]+\b(?!\()\.?|~", drop_filler, text).strip(), self.unit)


@lru_cache(maxsize=1024)
def read_value(notation: Notation, answer: str) -> tuple[Fraction | None, Outcome]:
    """The answer's value, and the outcome if that is not the key's. A key and each of its mistakes ask for it."""
    if (value := notation.plain_value(answer)) is not None:
        return value, feedback.WRONG
    text = with_digits(unwrap(answer))
    if len(text) > _LONGEST or not ALTERNATIVES.isdisjoint(words(text)) or re.search(r"[<>!]=", text):
        return None, feedback.ONE_NUMBER
    numbers = re.findall(NUMBER, text)
    if any(is_ambiguous(number, notation.lang) for number in numbers):
        return None, feedback.SEPARATOR
    if not notation.arithmetic and _CALCULATION.search(_EQUALS.split(text)[-1].removesuffix(notation.unit)):
        return None, feedback.NO_ARITHMETIC
    try:
        value = notation.value_in(text)
    except OtherUnit:
        return None, feedback.OTHER_UNIT
    except Unreadable:
        return None, feedback.ONE_NUMBER
    # `2,000 ms` in a German lesson may be an English habit.
    return value, feedback.SEPARATOR if any(re.fullmatch(r"[1-9]\d*[.,]\d00", n) for n in numbers) else feedback.WRONG
