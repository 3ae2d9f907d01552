"""How the page and the exports name things."""

from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lernblatt.classroom.assignments.models import Assignment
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


def titles_of(assignments: list[Assignment]) -> dict[int, str]:
    """By id. A retake has the same lesson, so its title says which turn it is."""
    names, titles = [str(assignment) for assignment in assignments], {}
    for place, (assignment, name) in enumerate(zip(assignments, names, strict=True), 1):
        titles[assignment.pk] = f"{name} ({names[:place].count(name)})" if names.count(name) > 1 else name
    return titles


def plain(number: Decimal, mark: str) -> str:
    return f"{number.normalize():f}".replace(".", mark)
