"""What the site stores about people. The privacy notice shows this list, and the download follows it.

A test fails for a model that refers to an account, directly or through other models, and is not named here.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Stored:
    title: "StrOrPromise"
    description: "StrOrPromise"
    models: tuple[str, ...] = ()


INVENTORY = [
    Stored(
        _("Account"),
        _(
            "Given and family name, login name, role, a hash of the password, when the account was created and last "
            "logged in, and the number of wrong passwords since then. No e-mail address is asked for."
        ),
        ("accounts.User",),
    ),
    Stored(
        _("Logins and slips"),
        _("Current logins and a hash of an unused login slip, each with its expiry. No network address is stored."),
        ("accounts.Login", "accounts.Slip"),
    ),
    Stored(
        _("Groups"),
        _(
            "Who learns and who teaches in which group, which group created an account, and the login name or "
            "number from a class list, if it had one."
        ),
        ("classroom.Membership", "classroom.Origin", "classroom.Group_teachers"),
    ),
    Stored(
        _("Answers and marks"),
        _(
            "Drafts, submitted answers and code with their times, opened hints and solutions, verdicts, points, and "
            "teachers’ marks and comments. Code that is still running is kept for up to an hour."
        ),
        ("lessons.Work", "lessons.Attempt", "lessons.Regrade", "lessons.Mark", "lessons.Run"),
    ),
    Stored(
        _("Individual terms"),
        _("More time or attempts, waived spelling, or being excused from an assignment. No reason is stored."),
        ("classroom.Allowance",),
    ),
    Stored(
        _("Own courses"),
        _("Which teachers write a course, and who published each version of a lesson."),
        ("lessons.Course_authors", "lessons.Revision"),
    ),
    Stored(
        _("Reading preferences"),
        _("Colours, font, size, language and similar choices."),
        ("lessons.ReadingPreferences",),
    ),
    Stored(
        _("Log"),
        _("Who reset a password, changed a group, accepted an answer or erased something, and when."),
        ("accounts.LogEntry", "classroom.Acceptance"),
    ),
    Stored(
        _("In the browser"),
        _(
            "Cookies for the login, for the protection of forms, for messages and for a visitor’s reading "
            "preferences. Typed text stays in the browser until the server has saved it. There is no tracking, "
            "and pages load nothing from other sites."
        ),
    ),
]

# Left out of the download, as they would let its reader into the account.
SECRET_FIELDS = {
    "accounts.User": {"password"},
    "accounts.Login": {"session_key", "session_data"},
    "accounts.Slip": {"digest"},
}
