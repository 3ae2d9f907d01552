from collections.abc import Iterable

from django.urls import reverse

from lernblatt.accounts.models import User
from lernblatt.accounts.slips import issue_slips
from lernblatt.classroom.groups.models import Group


def issue_sheet(group: Group, students: Iterable[User]) -> str:
    """Gives each student a new slip and returns the path of the printable sheet."""
    return reverse("groups:slips", args=[group.pk], query={"sheet": issue_slips(students)})
