"""How far each student has come in each task of an assignment."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Case, IntegerChoices, Q, When
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from lernblatt.classroom.assignments.models import Assignment
from lessons.work.models import Work

STUCK_AFTER_MISSES = 3
STUCK_AFTER_MINUTES = 5


class Progress(IntegerChoices):
    DONE = 0, pgettext_lazy("progress", "Done")
    ENDED = 1, pgettext_lazy("progress", "Done, with mistakes")
    WORKING = 2, pgettext_lazy("progress", "Working")
    STUCK = 3, pgettext_lazy("progress", "Stuck")
    NOT_STARTED = 4, pgettext_lazy("progress", "Not started")


def progress_in(assignment: Assignment, students: Collection[int], *, blind: bool = False) -> dict[int, list[int]]:
    """Each student's Progress, in the order of the tasks. If `blind`, it tells nothing about verdicts."""
    columns = {task.id: column for column, task in enumerate(assignment.lesson.sheet.tasks)}
    rows = {student: [Progress.NOT_STARTED.value] * len(columns) for student in students}
    # The database decides, as turning thousands of its times and flags into Python's would take longer than the rest.
    decided = Case(*_rules(blind), default=Progress.WORKING.value)
    for student, block, progress in assignment.work.values_list("user", "block", decided):
        if student in rows and block in columns:
            rows[student][columns[block]] = progress
    return rows


def _rules(blind: bool) -> list[When]:
    if blind:
        return [When(finished=True, then=Progress.DONE.value)]
    silent = Q(misses__gt=0, saved_at__lt=timezone.now() - timedelta(minutes=STUCK_AFTER_MINUTES))
    return [
        When(status=Work.Status.DONE, then=Progress.DONE.value),
        When(finished=True, then=Progress.ENDED.value),
        When(Q(misses__gte=STUCK_AFTER_MISSES) | silent, then=Progress.STUCK.value),
    ]
