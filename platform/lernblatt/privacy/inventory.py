"""What the site stores about people. The privacy notice shows this list, and the download follows it.

A test fails for a model that refers to an account, directly or through other models, and is not named here.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from lernblatt.lti.models import Identity, Platform

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Stored:
    title: "StrOrPromise"
    description: "StrOrPromise"
    models: tuple[str, ...] = ()


LEARNING_PLATFORMS = Stored(
    _("Learning platforms"),
    _(
        "For those who come from a learning platform: the id that it gives them, and the last mark sent to it. "
        "The platform supplies names and course roles, and receives the points of graded assignments."
    ),
    ("lti.Identity", "lti.Score"),
)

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
    LEARNING_PLATFORMS,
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


def stored_here() -> list[Stored]:
    """A site that never had a learning platform does not speak of one."""
    connected = Platform.objects.exists() or Identity.objects.exists()
    return [stored for stored in INVENTORY if connected or stored is not LEARNING_PLATFORMS]


# Left out of the download, as they would let its reader into the account.
SECRET_FIELDS = {
    "accounts.User": {"password"},
    "accounts.Login": {"session_key", "session_data"},
    "accounts.Slip": {"digest"},
}
