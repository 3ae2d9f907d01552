"""What goes along when a student changes groups."""

from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.groups.models import Group
from lessons.work.regrading import rescore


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
