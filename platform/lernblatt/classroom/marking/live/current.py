"""Which assignment a group is working on now."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from lernblatt.classroom.assignments.models import Assignment, work_in
from lessons.work.models import Work


def current_assignment(assignments: Sequence[Assignment]) -> Assignment | None:
    """The one in which somebody last began a task, unless another has opened since."""
    newest = work_in(assignments).values("scope").annotate(newest=Max("pk")).values("newest")
    worked = dict(Work.objects.filter(pk__in=newest).values_list("scope", "saved_at"))
    now = timezone.now()

    def rank(assignment: Assignment) -> tuple[bool, datetime, int]:
        # To the minute, so that of lessons that were assigned together the first one wins.
        opened = (assignment.opens_at or assignment.created_at).replace(second=0, microsecond=0)
        latest = max(opened, worked.get(assignment.scope, opened)) if opened <= now else assignment.created_at
        return assignment.has_opened(now), latest, -assignment.pk

    return max(assignments, key=rank, default=None)
