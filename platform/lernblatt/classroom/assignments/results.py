"""What one student has reached in one assignment. The student's page, the gradebook and LTI all ask here."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import floor
from typing import Protocol

from lernblatt.classroom.assignments.scheme import Scheme


class Scored(Protocol):
    """A Work, or a row of its values."""

    @property
    def points(self) -> Decimal | None: ...

    @property
    def awaits_review(self) -> bool: ...


class Status(StrEnum):
    MISSING = "missing"
    EXCUSED = "excused"
    # There are points, and a teacher's mark may add to them.
    REVIEW = "review"
    MARKED = "marked"
    # Nothing was handed in, and nothing had to be. Only the gradebook tells this from MISSING.
    NOT_DUE = "not_due"


@dataclass(frozen=True, slots=True)
class Result:
    status: Status
    # The tasks' own points, and how many of them make 100%.
    earned: Decimal
    required: Decimal
    # What the assignment is worth.
    out_of: Decimal

    @property
    def share(self) -> Fraction:
        """Exact, for comparing with a scale's boundaries. Optional work fills gaps, up to the whole."""
        return Fraction(min(self.earned, self.required)) / Fraction(self.required) if self.required else Fraction()

    @property
    def percent(self) -> Decimal:
        return round_down(self.share * 100, 1)

    @property
    def points(self) -> Decimal:
        return round_down(self.share * Fraction(self.out_of), 2)


def round_down(value: Fraction, places: int) -> Decimal:
    """So that no figure suggests a boundary that was not reached."""
    return Decimal(floor(value * 10**places)).scaleb(-places)


def result_of(scheme: Scheme, out_of: Decimal | None, work: Mapping[str, Scored], *, excused: bool = False) -> Result:
    """`work` is one student's, by block id, and `out_of` is Assignment.points."""
    rows = [row for entry in scheme.entries if entry.counts and (row := work.get(entry.task.id))]
    points = [row.points for row in rows if row.points is not None]
    if excused:
        status = Status.EXCUSED
    elif any(row.awaits_review for row in rows):
        status = Status.REVIEW
    else:
        status = Status.MARKED if points else Status.MISSING
    return Result(status, sum(points, Decimal()), scheme.required, out_of or scheme.required)
