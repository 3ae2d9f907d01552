"""Each student's counted answer to each blank and program, as the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from lernblatt.classroom.assignments.models import Assignment, work_in
from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.assignments.scheme import scheme_of, title_of
from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.exports.marks import name_strips, rows_of
from lernblatt.classroom.gradebook.exports.spreadsheets import Cell, Rows
from lernblatt.classroom.gradebook.words import STATUS_NAMES
from lessons.work.models import Attempt
from lessons.work.standing import Standing


def answer_rows(book: Book, titles: Mapping[int, str]) -> Rows:
    names_heading, *names = rows_of(name_strips(book))
    heading = [_("Assignment"), _("Exercise"), _("Blank"), _("Answer"), _("Attempt"), _("Points"), _("Remark")]
    rows: list[Sequence[Cell]] = [[*names_heading, *heading]]
    for assignment in (column.assignment for column in [*book.graded, *book.practice]):
        answers = _Answers(assignment)
        for student, name in zip(book.students, names, strict=True):
            rows += ([*name, titles[assignment.pk], *cells] for cells in answers.of(student.pk))
    return rows


class _Answers:
    def __init__(self, assignment: Assignment) -> None:
        work = work_in([assignment])
        self._entries = scheme_of(assignment).entries
        self._parts = {(user, block): parts for user, block, parts in work.values_list("user", "block", "parts")}
        # A standing holds the latest answer. Where an earlier one counts, its attempt has the text.
        earlier = {
            (*key, part, standing["counted"])
            for key, parts in self._parts.items()
            for part, standing in parts.items()
            if standing.get("counted") not in (None, standing.get("number"))
        }
        attempts = Attempt.objects.filter(work__in=work)
        found = attempts.values_list("work__user", "work__block", "part", "number", "answer").iterator()
        self._earlier = {row[:3]: row[4] for row in found if row[:4] in earlier}

    def of(self, student: int) -> Iterator[list[Cell]]:
        for entry in self._entries:
            task, parts = entry.task, self._parts.get((student, entry.task.id), {})
            for part in (part for part in task.fields if part in parts):
                standing: Standing = parts[part]
                answer = self._earlier.get((student, task.id, part), standing.get("answer"))
                number = standing.get("counted", standing.get("number"))
                points = Decimal(standing["points"]) if "points" in standing and entry.counts else None
                cells = [answer, Decimal(number) if number else None, points, _remark(standing)]
                yield [title_of(task), task.label(part), *cells]


def _remark(standing: Standing) -> str:
    remarks = [
        str(STATUS_NAMES[Status.REVIEW]) if standing.get("awaiting") else "",
        _("late") if standing.get("late") else "",
        _("after seeing the solution") if standing.get("after_solution") else "",
        _("marked by a teacher") if standing.get("marked") else "",
    ]
    return ", ".join(filter(None, remarks))
