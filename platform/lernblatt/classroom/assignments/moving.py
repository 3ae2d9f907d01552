"""What goes along when a student changes groups."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from math import ceil

from django.db.models import F
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.groups.models import Group
from lessons.work.models import Work
from lessons.work.regrading import rescore
from lessons.work.sitting import Sitting


def carry_work(student: User, source: Group, target: Group) -> None:
    """A student who changes groups goes on where they were, in each lesson that both groups have."""
    # Locked in the order that marking takes, assignments and then work. Another would deadlock on PostgreSQL.
    both = Assignment.objects.filter(group__in=[source, target]).select_related("group", "lesson")
    assignments = list(both.select_for_update(of=["self"]))
    begun = set(Work.objects.filter(user=student).select_for_update().order_by("pk").values_list("scope", flat=True))
    allowances = {allowance.assignment_id: allowance for allowance in student.allowances.all()}
    pairs, sittings = list(_pairs(assignments, target, begun)), []
    for old, new in pairs:
        earlier, allowance = allowances.get(old.pk), allowances.get(new.pk)
        until = old.deadline_with(earlier) or timezone.now()
        if earlier and not allowance:
            allowance, earlier.assignment = earlier, new
            allowance.save()
        if old.scope in begun:
            old.work.filter(user=student).update(scope=new.scope)
            allowance = allowance or Allowance(assignment=new, student=student)
            _keep_time(allowance, new.deadline, until)
            sittings.append(Sitting(student.pk, new.lesson, new.lesson.sheet, terms_of(new, allowance)))
    Assignment.objects.filter(pk__in=[new.pk for _, new in pairs]).update(next_collection=F("deadline"))
    rescore(sittings)


def _pairs(assignments: list[Assignment], target: Group, begun: set[str]) -> Iterator[tuple[Assignment, Assignment]]:
    free = [one for one in assignments if one.group == target]
    for old in (one for one in assignments if one.group != target):
        new = next((new for new in free if (new.lesson_id, new.graded) == (old.lesson_id, old.graded)), None)
        if new and new.scope not in begun:
            free.remove(new)
            yield old, new


def _keep_time(allowance: Allowance, deadline: datetime | None, until: datetime) -> None:
    """The new group's deadline may be long past, and would make late what was handed in on time."""
    if deadline and allowance.extend(deadline) < min(until, timezone.now()):
        allowance.days, allowance.minutes = (until - deadline).days, 0
        allowance.minutes = max(0, ceil((until - allowance.extend(deadline)) / timedelta(minutes=1)))
        allowance.save()
