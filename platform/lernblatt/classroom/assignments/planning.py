"""New assignments, before they are saved."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any

from django.db import transaction
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Group
from lessons.catalog.models import Lesson

TERMS = ("late_percent", "attempts", "verdicts", "solutions", "graded", "points", "counts")
COPIED = (*TERMS, "roles", "accepted")

_likeness = attrgetter("group_id", "lesson_id", "opens_at", "deadline", *TERMS)


def plan_assignments(lessons: Sequence[Lesson], groups: Sequence[Group], by: User, **terms: Any) -> list[Assignment]:
    """The answers that the teacher has accepted for a lesson hold in the new groups too."""
    accepted: dict[int, dict[str, list[str]]] = {lesson.pk: {} for lesson in lessons}
    earlier = Assignment.objects.taught_by(by).filter(lesson__in=lessons)
    for lesson_id, answers in earlier.values_list("lesson", "accepted"):
        for item, texts in answers.items():
            accepted[lesson_id][item] = list(dict.fromkeys([*accepted[lesson_id].get(item, []), *texts]))
    return [
        Assignment(
            group=group, lesson=lesson, accepted=accepted[lesson.pk], next_collection=terms.get("deadline"), **terms
        )
        for group in groups
        for lesson in lessons
    ]


def plan_copies(assignments: Iterable[Assignment], to: Group, weeks: int) -> list[Assignment]:
    def moved(moment: datetime | None) -> datetime | None:
        return moment and moment.astimezone(timezone.get_default_timezone()) + timedelta(weeks=weeks)

    return [
        Assignment(
            group=to,
            lesson_id=assignment.lesson_id,
            opens_at=moved(assignment.opens_at),
            deadline=moved(assignment.deadline),
            next_collection=moved(assignment.deadline),
            **{name: getattr(assignment, name) for name in COPIED},
        )
        for assignment in assignments
    ]


@transaction.atomic
def save_unless_given(planned: Sequence[Assignment]) -> list[Assignment]:
    """A twin would start clean, so to the students their work would seem lost. Returns those that were saved."""
    # The second request of a double click waits here.
    groups = list(Group.objects.select_for_update().filter(pk__in={new.group_id for new in planned}))
    given = set(map(_likeness, Assignment.objects.filter(group__in=groups)))
    return Assignment.objects.bulk_create(new for new in planned if _likeness(new) not in given)
