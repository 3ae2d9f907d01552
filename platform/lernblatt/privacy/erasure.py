"""Erasing for good. Foreign keys carry a deletion to all that belongs to an account or a group."""

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import LogEntry, User
from lernblatt.classroom.groups.custody import home_group_id, mere_students
from lernblatt.classroom.groups.models import Group


@transaction.atomic
def erase_account(account: User, *, by: User) -> None:
    for group in groups_taught_alone(account):
        group.teachers.add(by)
    origin = home_group_id(account)
    account.delete()
    log(gettext_noop("Erased an account"), by=by, group_id=origin)
    transaction.on_commit(_empty_write_ahead_log)


@transaction.atomic
def erase_group(group: Group, *, by: User) -> None:
    erased_with(group).delete()
    _pass_on_accounts(group)
    LogEntry.objects.filter(group_id=group.pk).delete()
    group.delete()
    log(gettext_noop("Erased a group"), by=by, detail=group.name)
    transaction.on_commit(_empty_write_ahead_log)


def erased_with(group: Group) -> QuerySet[User]:
    """The accounts that this group created and that no other group needs."""
    elsewhere = Group.objects.exclude(pk=group.pk)
    return mere_students().filter(origin__group=group).exclude(attended_groups__in=elsewhere)


def groups_taught_alone(teacher: User) -> list[Group]:
    return [group for group in teacher.taught_groups.prefetch_related("teachers") if len(group.teachers.all()) == 1]


def _pass_on_accounts(group: Group) -> None:
    """Lets a teacher go on resetting her students' passwords in next year's group. Nobody gains that right here."""
    others = User.objects.teachers().exclude(taught_groups=group)
    heirs = Group.objects.filter(students__origin__group=group).exclude(pk=group.pk).exclude(teachers__in=others)
    for heir in heirs.distinct():
        group.origins.filter(student__memberships__group=heir).update(group=heir)


def _empty_write_ahead_log() -> None:
    # SQLite's secure_delete has overwritten the rows, but its log still holds the earlier versions of their pages.
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
