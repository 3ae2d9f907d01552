"""Who teaches a group."""

from django.db import transaction
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import User
from lernblatt.classroom.groups.models import Group


@transaction.atomic
def create_group(name: str, *, by: User) -> Group:
    group = Group.objects.create(name=name)
    group.teachers.add(by)
    return group


@transaction.atomic
def add_teacher(group: Group, teacher: User, *, by: User) -> None:
    group.teachers.add(teacher)
    log(gettext_noop("Added a teacher to a group"), by=by, subject=teacher, group_id=group.pk)


@transaction.atomic
def remove_teacher(group: Group, teacher: User, *, by: User) -> bool:
    """Refuses to remove the last one."""
    Group.objects.select_for_update().get(pk=group.pk)
    if not group.teachers.exclude(pk=teacher.pk).exists():
        return False
    group.teachers.remove(teacher)
    log(gettext_noop("Removed a teacher from a group"), by=by, subject=teacher, group_id=group.pk)
    return True
