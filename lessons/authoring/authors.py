from typing import Any

from django.contrib.auth import get_user_model
from django.utils.translation import gettext as _

from lessons.authoring.refusal import Refusal
from lessons.work.policy import get_policy


def find_author(login: str) -> Any:
    """The same refusal for a student as for nobody, so that it tells no login names."""
    users = get_user_model()
    name = users.normalize_username(login.strip())
    found = users._default_manager.filter(**{f"{users.USERNAME_FIELD}__iexact": name})
    # A host site may have two names that differ only in case.
    user = max(found, key=lambda user: user.get_username() == name, default=None)
    if not user or not get_policy().is_author(user):
        raise Refusal(_("No teacher has the login name “%(login)s”.") % {"login": login})
    return user
