"""The rows of the gradebook's tables, as HTML. A template would take longer for the cells than all the rest."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import cache
from html import escape

from django.utils.formats import get_format
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.column import Column
from lernblatt.classroom.gradebook.figures import Figure, Score
from lernblatt.classroom.gradebook.words import STATUS_NAMES, plain
from lernblatt.classroom.row_urls import row_urls


class Grid:
    def __init__(self, book: Book, *, with_tasks: bool) -> None:
        self._with_tasks, self._mark = with_tasks, str(get_format("DECIMAL_SEPARATOR"))
        self._words = {status: escape(str(name)) for status, name in STATUS_NAMES.items()}
        self._running = escape(_("under way"))
        self._task: Callable[[Score], str] = cache(self._task_cell)
        self._result: Callable[[Figure, bool], str] = cache(self._result_cells)
        url = row_urls("marking:student", book.group.pk, query={"assignment": book.chosen.pk} if book.chosen else None)
        self._names = [
            f'<tr><th scope="row"><a href="{url(student.pk)}">{escape(student.register_name)}</a></th>'
            for student in book.students
        ]

    def rows(self, columns: Sequence[Column], totals: Sequence[Figure] = ()) -> SafeString:
        parts: list[Iterable[str]] = [self._names]
        if totals:
            parts.append(map(self._total_cells, totals))
        for column in columns:
            parts.append([self._result(figure, column.assignment.graded) for figure in column.figures])
            if self._with_tasks:
                parts.append(["".join(map(self._task, scores)) for scores in column.scores])
        return mark_safe("".join([f"{''.join(cells)}</tr>\n" for cells in zip(*parts, strict=True)]))

    def _task_cell(self, score: Score) -> str:
        if score.points is None:
            return self._gap(score.status, "task", 1)
        return f'<td class="task">{self._points(score.points, score.status)}</td>'

    def _result_cells(self, figure: Figure, graded: bool, out_of: str = "") -> str:
        if figure.points is None:
            return self._gap(figure.status, "first", 3 if graded else 2)
        percent = "" if figure.percent is None else str(figure.percent).replace(".", self._mark)
        cells = f'<td class="first">{self._points(figure.points, figure.status)}{out_of}</td><td>{percent}</td>'
        return cells + self._grade_cell(figure) if graded else cells

    def _total_cells(self, figure: Figure) -> str:
        # What the whole is worth differs, with what a student is excused from or still has time for.
        return self._result_cells(figure, True, f'<span class="muted"> / {plain(figure.out_of, self._mark)}</span>')

    def _grade_cell(self, figure: Figure) -> str:
        if figure.counts:
            return f'<td class="grade">{self._question(figure.status)}{escape(figure.grade)}</td>'
        so_far = f"({escape(figure.grade)})" if figure.grade else "" if figure.percent is None else self._running
        return f'<td class="muted">{so_far}</td>'

    def _points(self, points: Decimal, status: Status) -> str:
        return self._question(status) + plain(points, self._mark)

    def _question(self, status: Status) -> str:
        return f'<abbr class="awaits" title="{self._words[status]}">?</abbr> ' if status is Status.REVIEW else ""

    def _gap(self, status: Status, place: str, width: int) -> str:
        word = "–" if status is Status.NOT_DUE else self._words[status]
        span = f' colspan="{width}"' if width > 1 else ""
        return f'<td class="{place} {status}"{span}>{word}</td>'
