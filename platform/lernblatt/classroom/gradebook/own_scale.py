"""Reads a scale as a teacher types it, or pastes it from a spreadsheet: a grade and its percentage on each line."""

import re
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from lessons.grading.text import clean

LONGEST_GRADE = 30

_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,9})?"
_UNIT = r" ?(?:%|prozent|percent)"
_FROM = r"(?:(?:ab|von|from|mindestens|>=|≥) ?)"
_BETWEEN = r"(?: ?[:;=|] ?|, | )"
# Of a range, only the lower end matters, since 91,5 lies between "81-91" and "92-100".
_RANGE = rf"(?P<one>{_NUMBER})(?:(?:{_UNIT})? ?(?:-|–|bis|to) ?(?P<other>{_NUMBER}))?"
_GRADE_FIRST = re.compile(rf"(?P<grade>.+?){_BETWEEN}{_FROM}?{_RANGE}(?:{_UNIT})?[.,;]?", re.IGNORECASE)
_PERCENT_FIRST = re.compile(rf"{_FROM}?{_RANGE}{_UNIT}{_BETWEEN}(?P<grade>.+)", re.IGNORECASE)
_FROM_FIRST = re.compile(rf"{_FROM}{_RANGE}{_BETWEEN}(?P<grade>.+)", re.IGNORECASE)
# What is left of "5: unter 50" or "1: 90; 2: 80" would pass for a grade with a wrong boundary.
_NO_GRADE = re.compile(r"[:;=|<>≤%]|\b(?:ab|unter|bis|über|below|under|from)\b|\d,? \d|\s[-–]$", re.IGNORECASE)


class Step(NamedTuple):
    grade: str
    # The least that earns it.
    percent: Decimal


def read_steps(text: str) -> tuple[Step, ...]:
    """The best grade first. Raises ValidationError."""
    lines = [clean(line) for line in text.splitlines()]
    steps = [_read_step(line, number) for number, line in enumerate(lines, 1) if line]
    if len(steps) < 2:
        raise ValidationError(_("A scale needs at least two grades, each on a line of its own."))
    if steps[0].percent < steps[-1].percent:
        steps.reverse()
    for better, worse in pairwise(steps):
        if better.percent <= worse.percent:
            problem = _("“%(better)s” must need a higher percentage than “%(worse)s”.")
            raise ValidationError(problem % {"better": better.grade, "worse": worse.grade})
    grades = [step.grade for step in steps]
    if twice := next((grade for grade in grades if grades.count(grade) > 1), None):
        raise ValidationError(_("The grade “%(grade)s” is there twice.") % {"grade": twice})
    if steps[-1].percent:
        raise ValidationError(_("The lowest grade must begin at 0, as in “6 from 0”."))
    return tuple(steps)


def _read_step(line: str, number: int) -> Step:
    found = _PERCENT_FIRST.fullmatch(line) or _FROM_FIRST.fullmatch(line) or _GRADE_FIRST.fullmatch(line)
    where = {"number": number, "line": line, "limit": LONGEST_GRADE}
    if not found or _NO_GRADE.search(found["grade"]):
        problem = _("Line %(number)s, “%(line)s”: write the grade and where it begins, as in “2 from 80.5”.")
        raise ValidationError(problem % where)
    ends = [Decimal(end.replace(",", ".")) for end in found.group("one", "other") if end]
    if max(ends) > 100:
        raise ValidationError(_("Line %(number)s, “%(line)s”: a percentage is at most 100.") % where)
    if len(found["grade"]) > LONGEST_GRADE:
        raise ValidationError(_("Line %(number)s, “%(line)s”: a grade can have %(limit)s characters.") % where)
    return Step(found["grade"], min(ends))
