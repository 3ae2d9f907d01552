"""How far each student has come in each task of an assignment."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Case, IntegerChoices, Q, When
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from lernblatt.accounts.models import User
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


@dataclass(frozen=True)
class Survey:
    # Each student's Progress, in the order of the tasks.
    progress: dict[int, list[int]]
    # How many students have something wrong in each task now.
    mistakes: Counter[str]


def survey_of(assignment: Assignment, students: Iterable[User], *, blind: bool) -> Survey:
    """If `blind`, the progress tells nothing about verdicts."""
    columns = {task.id: column for column, task in enumerate(assignment.lesson.sheet.tasks)}
    rows = {student.pk: [Progress.NOT_STARTED.value] * len(columns) for student in students}
    mistakes: Counter[str] = Counter()
    # The database decides, as turning thousands of its times and flags into Python's would take longer than the rest.
    decided = Case(*_rules(blind), default=Progress.WORKING.value)
    for student, block, misses, progress in assignment.work.values_list("user", "block", "misses", decided):
        if student in rows and block in columns:
            rows[student][columns[block]] = progress
            if misses:
                mistakes[block] += 1
    return Survey(rows, mistakes)


def _rules(blind: bool) -> list[When]:
    if blind:
        return [When(finished=True, then=Progress.DONE.value)]
    silent = Q(misses__gt=0, saved_at__lt=timezone.now() - timedelta(minutes=STUCK_AFTER_MINUTES))
    return [
        When(status=Work.Status.DONE, then=Progress.DONE.value),
        When(finished=True, then=Progress.ENDED.value),
        When(Q(misses__gte=STUCK_AFTER_MISSES) | silent, then=Progress.STUCK.value),
    ]
