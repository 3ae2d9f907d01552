"""Whose marks a change of the key touches, for the teacher to look over."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Membership
from lessons.work.regrading import Change


@dataclass(frozen=True)
class Effect:
    assignment: Assignment
    student: User
    # The points of the whole task.
    before: Decimal
    after: Decimal
    # A teacher has marked this blank, and that mark stays.
    marked: bool


def effects_of(changes: Sequence[Change], assignments: Sequence[Assignment], part: str) -> list[Effect]:
    """Only of members: somebody who has left the group is regraded too, but is no longer its teachers' business."""
    by_scope = {assignment.scope: assignment for assignment in assignments}
    students = User.objects.only("given_name", "family_name").in_bulk({change.work.user_id for change in changes})
    memberships = Membership.objects.filter(group__in={assignment.group_id for assignment in assignments})
    members = set(memberships.values_list("group", "student"))
    effects = []
    for change in changes:
        work, assignment = change.work, by_scope[change.work.scope]
        if (assignment.group_id, work.user_id) in members:
            marked = work.parts.get(part, {}).get("marked", False)
            before, after = change.points_before or Decimal(), work.points or Decimal()
            effects.append(Effect(assignment, students[work.user_id], before, after, marked))
    return sorted(effects, key=lambda effect: (effect.assignment.pk, by_name(effect.student)))


def count_changed(effects: Sequence[Effect]) -> int:
    return len({effect.student for effect in effects if effect.before != effect.after})
