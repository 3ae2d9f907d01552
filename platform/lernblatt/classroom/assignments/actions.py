"""What a teacher does with assignments."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.db import transaction
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.planning import plan_assignments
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
    assignment.next_collection = assignment.deadline
    assignment.save(update_fields=[*changed, "next_collection"])
    sittings = sittings_of(assignment)
    rescore(sittings)
    announce(sittings)


def close(assignment: Assignment) -> None:
    """Makes this moment the deadline. More time and the late policy count from it."""
    # Requests that began before this is stored know of no deadline, so the one that counts is taken afterwards.
    Assignment.objects.filter(pk=assignment.pk).update(deadline=timezone.now())
    assignment.deadline = timezone.now()
    save_terms(assignment, ["deadline"])


def release(assignment: Assignment, *, verdicts: bool, solutions: bool) -> None:
    assignment.verdicts_released, assignment.solutions_released = verdicts or solutions, solutions
    save_terms(assignment, ["verdicts_released", "solutions_released"])


def grant_allowance(assignments: Iterable[Assignment], student: User, **allowed: Any) -> None:
    """What is not named stays as it was allowed before. Allowing nothing at all removes the allowance."""
    allowed = {name: value for name, value in allowed.items() if value}
    for assignment in assignments:
        with transaction.atomic():
            was_lenient = assignment.allowances.filter(student=student, lenient_spelling=True).exists()
            if allowed:
                Allowance.objects.update_or_create(allowed, assignment=assignment, student=student)
            else:
                assignment.allowances.filter(student=student).delete()
            Assignment.objects.filter(pk=assignment.pk).update(next_collection=assignment.deadline)
        sittings = sittings_of(assignment, [student.pk])
        if sittings[0].terms.lenient_spelling != was_lenient:
            regrade(sittings, [task.id for task in assignment.lesson.sheet.tasks if isinstance(task, Table)])
        rescore(sittings)
        announce(sittings)


def carry_work(student: User, source: Group, target: Group) -> None:
    """A student who changes groups goes on where they were, in each lesson that both groups have."""
    free = list(target.assignments.select_related("lesson"))
    for old in source.assignments.all():
        new = next((new for new in free if (new.lesson_id, new.graded) == (old.lesson_id, old.graded)), None)
        if new and not new.work.filter(user=student).exists():
            free.remove(new)
            until = sittings_of(old, [student.pk])[0].terms.deadline or timezone.now()
            carried = old.work.filter(user=student).update(scope=new.scope)
            if not new.allowances.filter(student=student).exists():
                old.allowances.filter(student=student).update(assignment=new)
            if carried:
                _keep_time(student, new, until)
            Assignment.objects.filter(pk=new.pk).update(next_collection=new.deadline)
            rescore(sittings_of(new, [student.pk]))


def _keep_time(student: User, assignment: Assignment, until: datetime) -> None:
    """The new group's deadline may be long past, and would make late what was handed in on time."""
    allowance = assignment.allowances.filter(student=student).first() or Allowance(
        assignment=assignment, student=student
    )
    deadline = assignment.deadline
    if deadline and allowance.extend(deadline) < min(until, timezone.now()):
        allowance.days, allowance.minutes = (until - deadline).days, 0
        allowance.minutes = max(0, ceil((until - allowance.extend(deadline)) / timedelta(minutes=1)))
        allowance.save()
