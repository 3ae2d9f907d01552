"""Whose marks a change of the key touches, for the teacher to look over."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.models import Assignment, assignment_id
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


def effects_of(changes: Sequence[Change], part: str) -> list[Effect]:
    """Only of members: somebody who has left the group is regraded too, but is no longer its teachers' business."""
    ids = {assignment_id(change.work.scope) or 0 for change in changes}
    assignments = {found.scope: found for found in Assignment.objects.filter(pk__in=ids).select_related("group")}
    memberships = Membership.objects.filter(group__in={found.group_id for found in assignments.values()})
    members = {(member.group_id, member.student_id): member.student for member in memberships.select_related("student")}
    effects = []
    for change in changes:
        work, assignment = change.work, assignments[change.work.scope]
        if student := members.get((assignment.group_id, work.user_id)):
            marked = work.parts.get(part, {}).get("marked", False)
            before, after = change.points_before or Decimal(), work.points or Decimal()
            effects.append(Effect(assignment, student, before, after, marked))
    return sorted(effects, key=lambda effect: (effect.assignment.pk, by_name(effect.student)))


def count_changed(effects: Sequence[Effect]) -> int:
    return len({effect.student for effect in effects if effect.before != effect.after})
