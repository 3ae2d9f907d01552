"""Beginning and ending logins."""

from django.contrib import auth
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import Login, User
from lernblatt.accounts.slips import issue_slips


@transaction.atomic
def log_in(request: HttpRequest, user: User) -> None:
    """One transaction, so that a class that logs in at once waits for the disk less often."""
    auth.login(request, user)


def end_logins(users: QuerySet[User]) -> None:
    Login.objects.filter(user__in=users).delete()


@transaction.atomic
def reset_password(user: User, *, by: User | None, group_id: int | None = None) -> str:
    """Voids the password, ends the account's logins and any pause, and returns the key of a sheet with a new slip."""
    user.set_unusable_password()
    user.save_password()
    user.logins.all().delete()
    log(gettext_noop("Reset a password"), by=by, subject=user, group_id=group_id)
    return issue_slips([user])
