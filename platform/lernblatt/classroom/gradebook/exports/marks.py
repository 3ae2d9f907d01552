"""The gradebook as the rows of a spreadsheet."""

import re
from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.assignments.scheme import title_of
from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.column import Column
from lernblatt.classroom.gradebook.exports.spreadsheets import Cell, Rows
from lernblatt.classroom.gradebook.exports.strips import Strip, name_strips, rows_of, under
from lernblatt.classroom.gradebook.figures import Figure, Score
from lernblatt.classroom.gradebook.words import STATUS_NAMES, status_of


def mark_rows(book: Book, columns: Sequence[Column]) -> Rows:
    strips = name_strips(book)
    if any(column.assignment.graded for column in columns) and (totals := book.totals):
        strips += _result_strips(_("Overall"), totals, graded=True)
    for column in columns:
        title, graded = book.titles[column.assignment], column.assignment.graded
        title = title if graded else _("%(title)s (practice)") % {"title": title}
        strips += _result_strips(title, column.figures, graded=graded)
        for place, entry in enumerate(column.entries):
            heading = f"{title}: {title_of(entry.task)}"
            strips.append((heading, [_task_points(scores[place]) for scores in column.scores]))
    return rows_of(strips)


def _result_strips(title: str, figures: Sequence[Figure], *, graded: bool) -> list[Strip]:
    strips: list[Strip] = [
        (_("Points"), [figure.points for figure in figures]),
        (_("Out of"), [figure.out_of or None for figure in figures]),
        (_("Percent"), [figure.percent for figure in figures]),
    ]
    if graded:
        strips.append((_("Grade"), [_as_number(figure.grade) if figure.counts else None for figure in figures]))
    strips.append((_("Status"), [status_of(one) if graded else str(STATUS_NAMES[one.status]) for one in figures]))
    return under(title, strips)


def _task_points(score: Score) -> Cell:
    if score.points is None and score.status is not Status.NOT_DUE:
        return str(STATUS_NAMES[score.status])
    return score.points


def _as_number(grade: str) -> Cell:
    return Decimal(grade.replace(",", ".")) if re.fullmatch("(0|[1-9][0-9]*)([.,][0-9]+)?", grade) else grade
