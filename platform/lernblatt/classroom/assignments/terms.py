"""An assignment and a student's allowance, as the terms that the lessons app works by."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from typing import cast

from django.utils import timezone

from lernblatt.classroom.assignments.models import Allowance, Assignment, Showing
from lernblatt.classroom.assignments.scheme import scheme_of
from lessons.work.sitting import Sitting
from lessons.work.terms import Counts, Terms


def terms_of(assignment: Assignment, allowance: Allowance | None = None, now: datetime | None = None) -> Terms:
    """Reads the assignment's lesson and group, so select them with it."""
    now, deadline = now or timezone.now(), assignment.deadline_with(allowance)
    over = bool(deadline and now > deadline)

    def shows(when: str, released: bool) -> bool:
        return released or when == Showing.AT_ONCE or (when == Showing.AFTER_DEADLINE and over)

    verdicts = shows(assignment.verdicts, assignment.verdicts_released)
    return Terms(
        scope=assignment.scope,
        open=not assignment.group.archived and (not over or assignment.late_percent > 0),
        attempts=assignment.attempts,
        more_attempts=allowance.attempts if allowance else 0,
        graded=assignment.graded,
        counts=cast(Counts, assignment.counts),
        deadline=deadline,
        late_share=Decimal(assignment.late_percent) / 100,
        unmarked=scheme_of(assignment).unmarked if assignment.graded else frozenset(),
        shows_verdicts=verdicts,
        # A solution tells the verdict.
        shows_solutions=verdicts and shows(assignment.solutions, assignment.solutions_released),
        has_teacher=True,
        watched=assignment.linked,
        lenient_spelling=bool(allowance and allowance.lenient_spelling),
        accepted=assignment.accepted,
    )


def sittings_of(assignment: Assignment, student_ids: Iterable[int] | None = None) -> list[Sitting]:
    """For these students, or for all who have work in the assignment."""
    if student_ids is None:
        student_ids = assignment.work.values_list("user", flat=True).distinct()
    usual, lesson = terms_of(assignment), assignment.lesson
    own = {allowance.student_id: terms_of(assignment, allowance) for allowance in assignment.allowances.all()}
    return [Sitting(student, lesson, lesson.sheet, own.get(student, usual)) for student in student_ids]
