"""The gradebook in the shape that Moodle's grade import takes.

It refuses a whole file for one grade that is neither a number nor "-", and by default any grade above 100.
It gives the grades of a row without a login name or id to the student in the row before.
"""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.exports.spreadsheets import Cell, Rows
from lernblatt.classroom.gradebook.exports.strips import Strip, outside_names, rows_of, under
from lernblatt.classroom.gradebook.figures import Figure
from lernblatt.classroom.gradebook.words import status_of

# Moodle's names for what a membership has from the class list.
MOODLE_NAMES = {"external_login": "username", "external_id": "idnumber"}
NO_GRADE = "-"


def moodle_rows(book: Book, matched_by: str) -> Rows:
    strips: list[Strip] = [
        (MOODLE_NAMES[matched_by], outside_names(book, matched_by)),
        (_("Name"), [str(student) for student in book.students]),
    ]
    if totals := book.totals:
        strips += _grade_strips(_("Overall"), totals)
    for column in book.graded:
        strips += _grade_strips(book.titles[column.assignment], column.figures)
    return [row for row in rows_of(strips) if row[0]]


def _grade_strips(title: str, figures: Sequence[Figure]) -> list[Strip]:
    def value(figure: Figure, number: Decimal | None) -> Cell:
        return (number or Decimal()) if figure.counts else NO_GRADE

    strips: list[Strip] = [
        (_("Percent"), [value(figure, figure.percent) for figure in figures]),
        (_("Points"), [value(figure, figure.points) for figure in figures]),
        # Imported as feedback, it tells a missing assignment from a zero there too.
        (_("Status"), [status_of(figure) for figure in figures]),
    ]
    return under(title, strips)
