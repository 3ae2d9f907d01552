"""A platform's people as accounts, and their places in a course's group."""

from collections.abc import Sequence

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import IntegrityError, transaction
from django.db.models import BigIntegerField, CharField, Exists, OuterRef, QuerySet

from lernblatt.accounts.codes import random_code
from lernblatt.accounts.login_names import create_accounts
from lernblatt.accounts.models import User
from lernblatt.classroom.groups.models import Group, Membership, Origin
from lernblatt.lti.models import Context, Identity
from lernblatt.lti.protocol.claims import Person
from lessons.prepared import Prepared, Slot

Teaching = Group.teachers.through


@transaction.atomic(savepoint=False)
def admit(context: Context, people: Sequence[Person]) -> list[User]:
    """Gives each an account, their current name and their role in this one group. It writes only what has changed."""
    accounts = _accounts(context, people)
    renamed = []
    teachers: list[int] = []
    students: list[int] = []
    for person, account in zip(people, accounts, strict=True):
        if person.names and person.names != (account.given_name, account.family_name):
            account.given_name, account.family_name = person.names
            renamed.append(account)
        if not _has_role(account, person):
            (teachers if person.teaches else students).append(account.pk)
    if renamed:
        User.objects.bulk_update(renamed, ["given_name", "family_name"], batch_size=100)
    if teachers:
        context.group.teachers.add(*teachers)
        context.group.memberships.filter(student__in=teachers).delete()
    if students:
        context.group.teachers.remove(*students)
        joining = [Membership(group=context.group, student_id=student) for student in students]
        Membership.objects.bulk_create(joining, ignore_conflicts=True)
    return accounts


def _has_role(account: User, person: Person) -> bool:
    """By what `_with_roles` has noted. A new account has no role yet."""
    teaches, attends = getattr(account, "teaches", False), getattr(account, "attends", False)
    return teaches == person.teaches and attends != person.teaches


def _with_roles(group: int | Slot, issuer: str | Slot, subjects: Sequence[str | Slot]) -> QuerySet[User]:
    found = User.objects.filter(identity__issuer=issuer, identity__subject__in=subjects).select_related("identity")
    return found.annotate(
        teaches=Exists(Teaching.objects.filter(group=group, user=OuterRef("pk"))),
        attends=Exists(Membership.objects.filter(group=group, student=OuterRef("pk"))),
    )


_one_with_roles = Prepared(
    lambda: _with_roles(Slot("group", BigIntegerField()), Slot("issuer", CharField()), [Slot("subject", CharField())])
)


def _accounts(context: Context, people: Sequence[Person]) -> list[User]:
    issuer, subjects = context.platform.issuer, [person.subject for person in people]
    if len(subjects) == 1:
        found = _one_with_roles(group=context.group_id, issuer=issuer, subject=subjects[0])
    else:
        found = list(_with_roles(context.group_id, issuer, subjects))
    known = {account.identity.subject: account for account in found}
    if new := [person for person in people if person.subject not in known]:
        try:
            known.update(_create(context, new))
        except IntegrityError:
            # On PostgreSQL, a launch and the member list can bring the same person at the same moment.
            return _accounts(context, people)
    return [known[person.subject] for person in people]


@transaction.atomic
def _create(context: Context, people: Sequence[Person]) -> dict[str, User]:
    names = [person.names or ("Person", random_code(4)) for person in people]
    made = create_accounts(
        [User(given_name=given, family_name=family, password=UNUSABLE_PASSWORD_PREFIX) for given, family in names]
    )
    accounts = {person.subject: account for person, account in zip(people, made, strict=True)}
    Identity.objects.bulk_create(
        Identity(user=user, issuer=context.platform.issuer, subject=subject) for subject, user in accounts.items()
    )
    # So that erasing the group erases them too.
    Origin.objects.bulk_create(
        Origin(student=accounts[person.subject], group=context.group) for person in people if not person.teaches
    )
    return accounts
