"""The invented site of `serve --demo`."""

import secrets

from django.utils.translation import gettext as _

from lernblatt.accounts.models import User


def fill_demo_site() -> list[tuple[str, str, str]]:
    """Make sure that the invented accounts exist, and return (label, login, password) for each."""
    return [
        (_("Teacher"), *_account("lehrkraft", "Lena", User.Role.TEACHER)),
        (_("Student"), *_account("lernende", "Luca", User.Role.STUDENT)),
    ]


def _account(username: str, given_name: str, role: User.Role) -> tuple[str, str]:
    user, _created = User.objects.get_or_create(
        username=username, defaults={"given_name": given_name, "family_name": "Erfunden", "role": role}
    )
    password = secrets.token_hex(6)
    user.set_password(password)
    user.save(update_fields=["password"])
    return username, password
