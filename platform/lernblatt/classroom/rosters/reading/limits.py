"""How large a class list may be."""

from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.results import Refusal

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_PEOPLE = 5000
# Leaves room for staff, repeated headings and one row per parent.
MAX_ROWS = 4 * MAX_PEOPLE
MAX_NAME_LENGTH = 100


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(_("The list is larger than 5 MB. Keep only the columns with the names, or split it."))


def too_many_people() -> Refusal:
    return Refusal(_("The list has more than 5,000 people. Split it into several lists."))
