"""Handing in the drafts that were saved before a deadline."""

import logging
from collections.abc import Iterable

from django.utils import timezone

from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import sittings_of
from lessons.work.deadline import hand_in_at_deadline
from lessons.work.signals import announce

logger = logging.getLogger(__name__)


def collect_all_due() -> None:
    for assignment in Assignment.objects.filter(next_collection__lt=timezone.now()).select_related("group", "lesson"):
        try:
            collect_due([assignment])
        except Exception:
            logger.exception("The drafts of assignment %s wait for the next turn", assignment.pk)


def collect_due(assignments: Iterable[Assignment]) -> None:
    """Costs no query unless a deadline has just passed, so a page that shows marks calls it first."""
    now = timezone.now()
    for assignment in assignments:
        since = assignment.next_collection
        if not (since and since < now):
            continue
        students = assignment.group.memberships.values_list("student", flat=True)
        sittings = [(sitting, sitting.terms.deadline) for sitting in sittings_of(assignment, students)]
        due = [sitting for sitting, deadline in sittings if deadline and since <= deadline < now]
        hand_in_at_deadline(due)
        # Verdicts may have come into view, even where no point changed.
        announce(due)
        upcoming = min((deadline for _, deadline in sittings if deadline and deadline >= now), default=None)
        Assignment.objects.filter(pk=assignment.pk, next_collection=since).update(next_collection=upcoming)
        assignment.next_collection = upcoming
