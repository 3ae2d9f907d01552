"""How the page and the exports name things."""

from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.gradebook.figures import Figure

STATUS_NAMES = {
    Status.MARKED: gettext_lazy("marked"),
    Status.REVIEW: gettext_lazy("awaiting review"),
    Status.MISSING: gettext_lazy("missing"),
    Status.EXCUSED: gettext_lazy("excused"),
    Status.NOT_DUE: gettext_lazy("not handed in yet"),
}


def status_of(figure: Figure) -> str:
    """For a graded assignment, or overall."""
    name = str(STATUS_NAMES[figure.status])
    if figure.counts or figure.points is None:
        return name
    return _("%(status)s, does not count yet") % {"status": name}


def plain(number: Decimal, mark: str) -> str:
    return f"{number.normalize():f}".replace(".", mark)
