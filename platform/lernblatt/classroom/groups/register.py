"""The table of a group's students, as one teacher sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.urls import reverse

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.groups.custody import awaiting_slips, resettable_by
from lernblatt.classroom.groups.models import Group

STAND_IN = "9" * 20


@dataclass(frozen=True)
class Row:
    student: User
    name: str
    awaits_slip: bool
    work_url: str
    member_url: str
    reset_url: str


def register_of(group: Group, teacher: User) -> list[Row]:
    in_care = set(resettable_by(teacher).filter(memberships__group=group).values_list("pk", flat=True))
    awaiting = set(awaiting_slips(group, teacher).values_list("pk", flat=True))
    work, member, reset = _urls("marking:student", group.pk), _urls("groups:member", group.pk), _urls("groups:reset")
    return [
        Row(
            student,
            name=", ".join(filter(None, [student.family_name, student.given_name])),
            awaits_slip=student.pk in awaiting,
            work_url=work(student),
            member_url=member(student),
            reset_url=reset(student) if student.pk in in_care else "",
        )
        for student in sorted(group.students.all(), key=by_name)
    ]


def _urls(name: str, *args: int) -> Callable[[User], str]:
    """Reverses once for the whole table."""
    pattern = reverse(name, args=[*args, STAND_IN])
    return lambda student: pattern.replace(STAND_IN, str(student.pk))
