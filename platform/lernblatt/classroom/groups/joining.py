"""The code on the projector."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from lernblatt.accounts.codes import random_code, read_code
from lernblatt.classroom.groups.models import Group, JoinCode

CODE_LENGTH = 10


def open_joining(group: Group, duration: timedelta) -> JoinCode:
    """Always draws a new code, so that one photographed last week stays dead."""
    fresh = {"code": random_code(CODE_LENGTH), "expires_at": timezone.now() + duration}
    return JoinCode.objects.update_or_create(group=group, defaults=fresh)[0]


def close_joining(group: Group) -> None:
    JoinCode.objects.filter(group=group).delete()


def open_codes() -> QuerySet[JoinCode]:
    return JoinCode.objects.filter(expires_at__gt=timezone.now(), group__archived=False)


def group_to_join(typed: str) -> Group | None:
    found = open_codes().select_related("group").filter(code=read_code(typed)).first()
    return found.group if found else None
