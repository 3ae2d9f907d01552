"""The table of a group's students, as one teacher sees it."""

from dataclasses import dataclass

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.groups.custody import awaiting_slips, resettable_by
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.row_urls import row_urls


@dataclass(frozen=True)
class Row:
    student: User
    awaits_slip: bool
    work_url: str
    member_url: str
    reset_url: str


def register_of(group: Group, teacher: User) -> list[Row]:
    in_care = set(resettable_by(teacher).filter(memberships__group=group).values_list("pk", flat=True))
    awaiting = set(awaiting_slips(group, teacher).values_list("pk", flat=True))
    work, member = row_urls("marking:student", group.pk), row_urls("groups:member", group.pk)
    reset = row_urls("groups:reset")
    return [
        Row(
            student,
            awaits_slip=student.pk in awaiting,
            work_url=work(student.pk),
            member_url=member(student.pk),
            reset_url=reset(student.pk) if student.pk in in_care else "",
        )
        for student in sorted(group.students.all(), key=by_name)
    ]
