"""A spreadsheet with a row for each student, put together column by column."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.exports.spreadsheets import Cell, Rows

# A heading, and a cell for each student.
Strip = tuple[str, Sequence[Cell]]


def rows_of(strips: Sequence[Strip]) -> Rows:
    return [[heading for heading, _cells in strips], *zip(*(cells for _heading, cells in strips), strict=True)]


def under(title: str, strips: Sequence[Strip]) -> list[Strip]:
    return [(f"{title}: {heading}", cells) for heading, cells in strips]


def name_strips(book: Book) -> list[Strip]:
    """With the login names and ids of the class list, if it had any."""
    logins, ids = outside_names(book, "external_login"), outside_names(book, "external_id")
    return [
        (_("Family name"), [student.family_name for student in book.students]),
        (_("Given name"), [student.given_name for student in book.students]),
        *[(heading, cells) for heading, cells in [(_("Login name"), logins), (_("ID number"), ids)] if any(cells)],
    ]


def outside_names(book: Book, field: str) -> list[str]:
    known = dict(book.group.memberships.values_list("student", field))
    return [known.get(student.pk, "") for student in book.students]
