"""What a teacher does with assignments."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

from django.db import transaction
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.planning import plan_assignments
from lernblatt.classroom.assignments.recounting import to_recount
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.groups.models import Group
from lessons.catalog.models import Lesson
from lessons.format.blocks.table import Table
from lessons.work.regrading import regrade, rescore
from lessons.work.signals import announce


def assign(lessons: Sequence[Lesson], groups: Sequence[Group], by: User, **terms: Any) -> list[Assignment]:
    return Assignment.objects.bulk_create(plan_assignments(lessons, groups, by, **terms))


@transaction.atomic
def save_terms(assignment: Assignment, changed: Iterable[str]) -> None:
    """Stores the changed fields, and counts the existing work by them."""
    _store(assignment, changed, before=Assignment.objects.select_for_update().get(pk=assignment.pk))


@transaction.atomic
def _store(assignment: Assignment, changed: Iterable[str], before: Assignment) -> None:
    assignment.next_collection = assignment.deadline
    assignment.save(update_fields=[*changed, "next_collection"])
    sittings = sittings_of(assignment)
    rescore(to_recount(sittings, before, assignment))
    announce(sittings)


def close(assignment: Assignment) -> None:
    """Makes this moment the deadline. More time and the late policy count from it."""
    before = copy(assignment)
    # Requests that began before this is stored know of no deadline, so the one that counts is taken afterwards.
    Assignment.objects.filter(pk=assignment.pk).update(deadline=timezone.now())
    assignment.deadline = timezone.now()
    _store(assignment, ["deadline"], before)


def release(assignment: Assignment, *, verdicts: bool, solutions: bool) -> None:
    assignment.verdicts_released, assignment.solutions_released = verdicts or solutions, solutions
    save_terms(assignment, ["verdicts_released", "solutions_released"])


def grant_allowance(assignments: Iterable[Assignment], student: User, **allowed: Any) -> None:
    """What is not named stays as it was allowed before. Allowing nothing at all removes the allowance."""
    allowed = {name: value for name, value in allowed.items() if value}
    for assignment in assignments:
        with transaction.atomic():
            Assignment.objects.filter(pk=assignment.pk).update(next_collection=assignment.deadline)
            was_lenient = assignment.allowances.filter(student=student, lenient_spelling=True).exists()
            if allowed:
                Allowance.objects.update_or_create(allowed, assignment=assignment, student=student)
            else:
                assignment.allowances.filter(student=student).delete()
        sittings = sittings_of(assignment, [student.pk])
        if sittings[0].terms.lenient_spelling != was_lenient:
            regrade(sittings, [task.id for task in assignment.lesson.sheet.tasks if isinstance(task, Table)])
        rescore(sittings)
        announce(sittings)
