"""What one student has reached in each of a group's assignments."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from typing import Any

from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.given import Given
from lernblatt.classroom.assignments.models import Assignment, work_in
from lernblatt.classroom.assignments.results import Result, result_of
from lernblatt.classroom.assignments.scheme import scheme_of


@dataclass(frozen=True, eq=False)
class Summary:
    given: Given
    result: Result
    # None until the student has begun.
    last_saved: datetime | None

    @property
    def assignment(self) -> Assignment:
        return self.given.assignment


def summaries_of(student: User, assignments: Sequence[Assignment]) -> list[Summary]:
    """The assignments come `with_own_allowance`."""
    work: dict[str, dict[str, Any]] = defaultdict(dict)
    own = work_in(assignments).filter(user=student)
    for row in own.values_list("scope", "block", "points", "awaits_review", "saved_at", named=True):
        work[row.scope][row.block] = row
    summaries = []
    for assignment in assignments:
        given, rows = Given.of(assignment, timezone.now()), work[assignment.scope]
        result = result_of(scheme_of(assignment), assignment.points, rows, excused=given.excused)
        summaries.append(Summary(given, result, max((row.saved_at for row in rows.values()), default=None)))
    return summaries


def last_worked_on(summaries: Sequence[Summary]) -> list[Summary]:
    """That one, or else the first."""
    begun = [summary for summary in summaries if summary.last_saved]
    return sorted(begun, key=attrgetter("last_saved"))[-1:] or list(summaries[:1])
