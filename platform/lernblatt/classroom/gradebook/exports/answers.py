"""Each student's counted answer to each blank and program, as the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lernblatt.classroom.assignments.models import work_in
from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.assignments.scheme import Entry, scheme_of, title_of
from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.exports.spreadsheets import Cell, Rows
from lernblatt.classroom.gradebook.exports.strips import name_strips, rows_of
from lernblatt.classroom.gradebook.words import STATUS_NAMES
from lernblatt.classroom.marking.questions import shared_label
from lessons.work.models import Attempt, Work
from lessons.work.standing import Standing

Parts = dict[str, Standing]

# A Decimal is slow to make and to hash, and a class has only a few different ones.
_number = lru_cache(Decimal)


def answer_rows(book: Book) -> Rows:
    names_heading, *names = rows_of(name_strips(book))
    heading = [_("Assignment"), _("Exercise"), _("Blank"), _("Answer"), _("Attempt"), _("Points"), _("Remark")]
    remarks = {
        "awaiting": str(STATUS_NAMES[Status.REVIEW]),
        "late": _("late"),
        "after_solution": _("after seeing the solution"),
        "marked": _("marked by a teacher"),
    }
    rows: list[Sequence[Cell]] = [[*names_heading, *heading]]
    standings = _with_counted_answers(work_in(book.shown))
    for assignment in sorted(book.shown, key=lambda assignment: not assignment.graded):
        title, scope, entries = book.titles[assignment], assignment.scope, scheme_of(assignment).entries
        for student, name in zip(book.students, names, strict=True):
            for entry in entries:
                parts = standings.get((scope, student.pk, entry.task.id), {})
                rows += [(*name, title, *cells) for cells in _cells(entry, parts, remarks)]
    return rows


def _cells(entry: Entry, parts: Parts, remarks: Mapping[str, str]) -> Iterator[Sequence[Cell]]:
    task, title, counts = entry.task, title_of(entry.task), entry.counts
    for part in task.fields:
        if standing := parts.get(part):
            attempt = standing.get("counted", standing.get("number"))
            points = _number(standing["points"]) if counts and "points" in standing else None
            remark = ", ".join([text for flag, text in remarks.items() if standing.get(flag)])
            yield (
                title,
                shared_label(task, part),
                standing.get("answer"),
                _number(attempt) if attempt else None,
                points,
                remark,
            )


def _with_counted_answers(work: QuerySet[Work]) -> dict[tuple[str, int, str], Parts]:
    """By scope, student and block. A standing holds the latest answer, so an earlier one that counts is put in."""
    standings, earlier = {}, {}
    for pk, scope, student, block, parts in work.values_list("pk", "scope", "user", "block", "parts"):
        standings[scope, student, block] = parts
        for part, standing in parts.items():
            if standing.get("counted") not in (None, standing.get("number")):
                earlier[pk, part, standing["counted"]] = standing
    attempts = Attempt.objects.filter(work__in=work, number__in={number for _pk, _part, number in earlier})
    for pk, part, number, answer in attempts.values_list("work", "part", "number", "answer").iterator():
        if standing := earlier.get((pk, part, number)):
            standing["answer"] = answer
    return standings
