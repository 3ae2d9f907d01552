"""One-time links that create a teacher's account."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_noop

from lernblatt.accounts.codes import digest
from lernblatt.accounts.log import log
from lernblatt.accounts.models import Invitation, User

LIFETIME = timedelta(days=7)
# The first teacher's invitation always takes this row, so that even nodes that start together leave only one.
FIRST = 0


def first_teacher_path() -> str | None:
    """A fresh link that creates the administrator and voids the earlier ones; None once a teacher exists."""
    if _has_teacher():
        return None
    token = secrets.token_urlsafe(24)
    Invitation.objects.update_or_create(pk=FIRST, defaults=_fields(token, User.Role.ADMINISTRATOR))
    return _path(token)


def invite_teacher(*, by: User) -> str:
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(**_fields(token, User.Role.TEACHER))
    log(gettext_noop("Invited a teacher"), by=by)
    return _path(token)


def open_invitations() -> QuerySet[Invitation]:
    invitations = Invitation.objects.filter(expires_at__gt=timezone.now())
    return invitations.exclude(pk=FIRST) if _has_teacher() else invitations


def find_invitation(token: str) -> Invitation | None:
    return open_invitations().filter(digest=digest(token)).first()


@transaction.atomic
def accept_invitation(invitation: Invitation, user: User) -> bool:
    """Saves the new user, unless another request used the invitation first."""
    used, _ = open_invitations().filter(digest=invitation.digest).delete()
    if used:
        user.role = invitation.role
        user.save()
    return bool(used)


def _has_teacher() -> bool:
    return User.objects.teachers().exists()


def _fields(token: str, role: str) -> dict[str, object]:
    return {"digest": digest(token), "role": role, "expires_at": timezone.now() + LIFETIME}


def _path(token: str) -> str:
    # In the query, because error logs name the path of a request.
    # The whole site's addresses would bring every view into the server's main process.
    return reverse("invitation", "lernblatt.accounts.urls", query={"token": token})
