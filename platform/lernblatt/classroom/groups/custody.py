"""Who may reset or erase an account."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db.models import Q, QuerySet

from lernblatt.accounts.models import User
from lernblatt.classroom.groups.models import Group, Origin


def accounts_in_care_of(user: User) -> QuerySet[User]:
    if user.is_administrator:
        return User.objects.exclude(pk=user.pk)
    if not user.is_teacher:
        return User.objects.none()
    return mere_students().filter(origin__group__teachers=user)


def resettable_by(user: User) -> QuerySet[User]:
    """An account from a learning platform logs in only there, and gets a password from nobody."""
    return accounts_in_care_of(user).filter(identity=None)


def mere_students() -> QuerySet[User]:
    """Whoever can reset an account can take it over, so one that teaches anywhere is the administrator's business."""
    return User.objects.filter(role=User.Role.STUDENT, taught_groups=None)


def awaiting_slips(group: Group, teacher: User) -> QuerySet[User]:
    """The group's students who cannot log in without a slip, and to whom this teacher may give one."""
    never_came = Q(last_login=None, password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return resettable_by(teacher).filter(never_came | Q(slip__isnull=False), memberships__group=group)


def former_students(group: Group) -> QuerySet[User]:
    return mere_students().filter(origin__group=group).exclude(memberships__group=group)


def home_group(account: User, teacher: User) -> Group | None:
    """The group that created the account, if this teacher can open it."""
    return Group.objects.taught_by(teacher).filter(origins__student=account).first()


def home_group_id(account: User) -> int | None:
    """What happens to an account is noted in the log of the group that created it."""
    return Origin.objects.filter(student=account).values_list("group", flat=True).first()
