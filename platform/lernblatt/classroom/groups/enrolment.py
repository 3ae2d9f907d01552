"""How students come into a group and leave it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.login_names import create_accounts
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.moving import carry_work
from lernblatt.classroom.groups.models import Group, Membership, Origin


@dataclass(frozen=True)
class NewStudent:
    given_name: str
    family_name: str
    external_login: str = ""
    external_id: str = ""
    password_hash: str = UNUSABLE_PASSWORD_PREFIX


@transaction.atomic
def create_students(group: Group, people: Sequence[NewStudent]) -> list[User]:
    """Creates an account in the group for each person, in their order."""
    students = create_accounts(
        [User(given_name=new.given_name, family_name=new.family_name, password=new.password_hash) for new in people]
    )
    Origin.objects.bulk_create(Origin(student=student, group=group) for student in students)
    Membership.objects.bulk_create(
        Membership(group=group, student=student, external_login=new.external_login, external_id=new.external_id)
        for student, new in zip(students, people, strict=True)
    )
    return students


def add_student(group: Group, student: User) -> Membership:
    known_as = group.origins.filter(student=student).values("external_login", "external_id").first()
    return Membership.objects.get_or_create(group=group, student=student, defaults=known_as)[0]


@transaction.atomic
def remove_student(membership: Membership, *, by: User) -> None:
    Origin.objects.filter(group=membership.group_id, student=membership.student_id).update(**membership.known_as)
    membership.delete()
    log(gettext_noop("Removed from a group"), by=by, subject=membership.student, group_id=membership.group_id)


@transaction.atomic
def move_student(membership: Membership, to: Group, *, by: User) -> None:
    Membership.objects.get_or_create(group=to, student=membership.student, defaults=membership.known_as)
    carry_work(membership.student, membership.group, to)
    remove_student(membership, by=by)
