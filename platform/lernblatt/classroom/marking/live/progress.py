"""How far each student has come in each task of an assignment."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Case, Q, TextChoices, Value, When
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lessons.work.models import Work

STUCK_AFTER_MISSES = 3
STUCK_AFTER_MINUTES = 5


class Progress(TextChoices):
    DONE = "done", pgettext_lazy("progress", "Done")
    ENDED = "ended", pgettext_lazy("progress", "Done, with mistakes")
    WORKING = "working", pgettext_lazy("progress", "Working")
    STUCK = "stuck", pgettext_lazy("progress", "Stuck")
    NOT_STARTED = "not_started", pgettext_lazy("progress", "Not started")


@dataclass(frozen=True)
class Survey:
    # Each student's Progress, in the order of the tasks.
    progress: dict[int, list[str]]
    # How many students have something wrong in each task now.
    mistakes: Counter[str]


def survey_of(assignment: Assignment, students: Iterable[User], *, blind: bool = False) -> Survey:
    """If `blind`, the progress tells nothing about verdicts."""
    columns = {task.id: column for column, task in enumerate(assignment.lesson.sheet.tasks)}
    rows = {student.pk: [Progress.NOT_STARTED.value] * len(columns) for student in students}
    mistaken = []
    # The database decides, as turning thousands of its times and flags into Python's would take longer than the rest.
    rules = [When(condition, Value(progress.value)) for progress, condition in _rules(blind).items()]
    decided = Case(*rules, default=Value(Progress.WORKING.value))
    for student, block, misses, progress in assignment.work.values_list("user", "block", "misses", decided):
        if student in rows and block in columns:
            rows[student][columns[block]] = progress
            if misses:
                mistaken.append(block)
    return Survey(rows, Counter(mistaken))


def _rules(blind: bool) -> dict[Progress, Q]:
    """The first that holds decides."""
    if blind:
        return {Progress.DONE: Q(finished=True)}
    silent = Q(misses__gt=0, saved_at__lt=timezone.now() - timedelta(minutes=STUCK_AFTER_MINUTES))
    return {
        Progress.DONE: Q(status=Work.Status.DONE),
        Progress.ENDED: Q(finished=True),
        Progress.STUCK: Q(misses__gte=STUCK_AFTER_MISSES) | silent,
    }
