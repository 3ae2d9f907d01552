"""What the gradebook says about one student: in a task, in an assignment and overall."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import lcm

from lernblatt.classroom.assignments.results import Result, Status, round_down
from lernblatt.classroom.gradebook.scales import Scale


@dataclass(frozen=True, eq=False, slots=True)
class Score:
    """One task's points. Equal scores share one object, so that what is made of one is made once."""

    status: Status
    points: Decimal | None = None

    @property
    def awaits_review(self) -> bool:
        return self.status is Status.REVIEW


MISSING, EXCUSED, NOT_DUE = Score(Status.MISSING), Score(Status.EXCUSED), Score(Status.NOT_DUE)


@dataclass(frozen=True, eq=False, slots=True)
class Figure:
    """A student's result in one assignment, or overall."""

    status: Status
    # Exact, and what it is out of. The two that are shown are rounded down, and None where there is nothing to show.
    reached: Fraction = Fraction()
    out_of: Decimal = Decimal()
    points: Decimal | None = None
    percent: Decimal | None = None
    grade: str = ""
    # Whether it is part of the overall result.
    counts: bool = False


@lru_cache(maxsize=8192)
def figure_of(result: Result, scale: Scale | None, *, due: bool, counts: bool) -> Figure:
    """Practice has no scale."""
    if result.status == Status.EXCUSED:
        return Figure(Status.EXCUSED)
    if result.status == Status.MISSING:
        return Figure(
            Status.MISSING if due and result.required else Status.NOT_DUE, out_of=result.out_of, counts=counts
        )
    status, share = result.status, result.share
    if not result.required:
        return Figure(status, points=result.earned)
    reached, grade = share * Fraction(result.out_of), scale.grade(share) if scale else ""
    return Figure(status, reached, result.out_of, result.points, result.percent, grade, counts)


def overall(figures: Sequence[Figure], scale: Scale) -> Figure:
    """Each assignment weighs as much as it has points."""
    counted = [figure for figure in figures if figure.counts]
    if not counted:
        return Figure(Status.EXCUSED if all(one.status is Status.EXCUSED for one in figures) else Status.NOT_DUE)
    reached, out_of = _sum([figure.reached for figure in counted]), sum((one.out_of for one in counted), Decimal())
    statuses, share = [figure.status for figure in counted], reached / Fraction(out_of)
    if statuses.count(Status.MISSING) == len(statuses):
        return Figure(Status.MISSING, out_of=out_of, counts=True)
    status = Status.REVIEW if Status.REVIEW in statuses else Status.MARKED
    return Figure(status, reached, out_of, round_down(reached, 2), round_down(share * 100, 1), scale.grade(share), True)


def _sum(fractions: Sequence[Fraction]) -> Fraction:
    # Adding them one by one would reduce every partial sum.
    ratios = [fraction.as_integer_ratio() for fraction in fractions]
    common = lcm(*[denominator for _, denominator in ratios])
    return Fraction(sum([numerator * (common // denominator) for numerator, denominator in ratios]), common)
