"""The invented site of `serve --demo`."""

from django.utils.translation import gettext as _

from lernblatt.accounts.models import User
from lernblatt.demo.people import STUDENT_LOGIN, TEACHER_LOGIN, password_of


def fill_demo_site() -> list[tuple[str, str, str]]:
    """Invents a class on an empty site, and returns (label, login, password) for a teacher and a student."""
    if not User.objects.exists():
        # Imported late, so that later starts need not load the graders.
        from lernblatt.demo.inventing import invent_class

        invent_class()
    labels = {TEACHER_LOGIN: _("Teacher"), STUDENT_LOGIN: _("Student")}
    users = User.objects.filter(username__in=labels).order_by("pk")
    return [(labels[user.username], user.username, _password_to_show(user)) for user in users]


def _password_to_show(user: User) -> str:
    password = password_of(user.username)
    return password if user.check_password(password) else _("(as you changed it)")
