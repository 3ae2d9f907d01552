"""Whose work counts differently once an assignment's terms have changed."""

from operator import attrgetter

from django.db.models import Q

from lernblatt.classroom.assignments.models import Assignment, Showing
from lernblatt.classroom.assignments.scheme import scheme_of
from lessons.work.models import Attempt
from lessons.work.sitting import Sitting

# Whether a task is finished depends on the attempts that are left, and on whether its verdicts show.
_rules = attrgetter("graded", "counts", "late_percent", "attempts", "verdicts", "verdicts_released")


def to_recount(sittings: list[Sitting], before: Assignment, after: Assignment) -> list[Sitting]:
    """Counting a large group again keeps everybody from saving, so it is done only where it can matter."""
    if _rules(before) != _rules(after) or scheme_of(before).unmarked != scheme_of(after).unmarked:
        return sittings
    if before.deadline == after.deadline:
        return []
    if after.verdicts == Showing.AFTER_DEADLINE:
        return sittings
    # An attempt from before both deadlines is on time by either, unless a deadline handed it in.
    earlier = min(filter(None, [before.deadline, after.deadline]))
    touched = Attempt.objects.filter(Q(created_at__gt=earlier) | Q(deadline__isnull=False), work__in=after.work)
    students = set(touched.values_list("work__user", flat=True))
    return [sitting for sitting in sittings if sitting.user_id in students]
