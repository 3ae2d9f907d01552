"""One assignment in the gradebook, and when it counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache

from django.utils import timezone

from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.results import result_of
from lernblatt.classroom.assignments.scheme import Entry, scheme_of
from lernblatt.classroom.gradebook.figures import EXCUSED, MISSING, NOT_DUE, Figure, Score, figure_of
from lernblatt.classroom.gradebook.scales import Scale


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    # The tasks that earn points.
    entries: list[Entry]
    out_of: Decimal
    # Both in the students' order.
    scores: list[tuple[Score, ...]]
    figures: list[Figure]

    @property
    def result_width(self) -> int:
        """Points, percent and, unless it is practice, the grade."""
        return 3 if self.assignment.graded else 2

    @property
    def width(self) -> int:
        return self.result_width + len(self.entries)


def column_of(
    assignment: Assignment,
    students: Sequence[int],
    scores: Mapping[tuple[int, str], Score],
    allowances: Mapping[int, Allowance],
    scale: Scale,
) -> Column:
    scheme, now = scheme_of(assignment), timezone.now()
    entries = [entry for entry in scheme.entries if entry.counts]
    blocks = [entry.task.id for entry in entries]

    @cache
    def line(found: tuple[Score | None, ...], due: bool, excused: bool) -> tuple[tuple[Score, ...], Figure]:
        work = {block: score for block, score in zip(blocks, found, strict=True) if score}
        complete = all(entry.task.id in work for entry in entries if entry.required)
        gap = EXCUSED if excused else MISSING if due else NOT_DUE
        shown = [score or (gap if entry.required else NOT_DUE) for entry, score in zip(entries, found, strict=True)]
        result = result_of(scheme, assignment.points, work, excused=excused)
        # Half-done work must not look like a failure while there is time. With no deadline, handing in all ends it.
        counts = assignment.graded and bool(result.required) and (due or (complete and not assignment.deadline))
        gets_grade = assignment.graded and (due or complete)
        return tuple(shown), figure_of(result, scale if gets_grade else None, due=due, counts=counts)

    usual = _is_due(assignment, None, now), False
    own = {student: (_is_due(assignment, one, now), one.excused) for student, one in allowances.items()}
    by_task = [[scores.get((student, block)) for student in students] for block in blocks]
    lines = [line(tuple(found), *own.get(student, usual)) for student, *found in zip(students, *by_task, strict=True)]
    out_of = result_of(scheme, assignment.points, {}).out_of
    return Column(assignment, entries, out_of, [shown for shown, _ in lines], [figure for _, figure in lines])


def _is_due(assignment: Assignment, allowance: Allowance | None, now: datetime) -> bool:
    deadline = assignment.deadline_with(allowance)
    return bool(deadline and deadline < now)
