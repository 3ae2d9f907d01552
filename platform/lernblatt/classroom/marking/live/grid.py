"""The live grid. Its rows are joined here, since a template would spend most of the time on the cells."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.scheme import title_of
from lernblatt.classroom.marking.live.progress import Progress, Survey
from lernblatt.classroom.row_urls import row_urls


@dataclass(frozen=True)
class Grid:
    titles: list[str]
    # A row for each Progress, with how many students have it in each task.
    totals: SafeString
    rows: SafeString


def named_grid(assignment: Assignment, survey: Survey, students: Sequence[User], excused: Collection[int]) -> Grid:
    url = row_urls("marking:student", assignment.group_id, query={"assignment": assignment.pk})
    badge = format_html(' <span class="badge">{}</span>', _("excused"))
    heads = (
        f'<a id="student-{student.pk}" href="{url(student.pk)}">'
        f"{escape(str(student))}</a>{badge if student.pk in excused else ''}"
        for student in students
    )
    return _grid(assignment, heads, [survey.progress[student.pk] for student in students])


def nameless_grid(assignment: Assignment, survey: Survey) -> Grid:
    """The rows are sorted by nothing but their cells, so their order cannot tell whose they are."""
    rank = Progress.values.index
    rows = sorted(survey.progress.values(), key=lambda row: list(map(rank, row)))
    return _grid(assignment, map(str, range(1, len(rows) + 1)), rows)


def _grid(assignment: Assignment, heads: Iterable[str], rows: list[list[str]]) -> Grid:
    cells = {state: f'<td class="{state}"><span>{name}</span></td>' for state, name in Progress.choices}
    lines = (
        f'<tr><th scope="row">{head}</th>{"".join([cells[state] for state in row])}</tr>'
        for head, row in zip(heads, rows, strict=True)
    )
    return Grid([title_of(task) for task in assignment.lesson.sheet.tasks], _totals(rows), mark_safe("".join(lines)))


def _totals(rows: list[list[str]]) -> SafeString:
    counts = [Counter(column) for column in zip(*rows, strict=True)]
    lines = (
        f'<tr><th scope="row" class="{state}">{name}</th>{"".join(f"<td>{count[state]}</td>" for count in counts)}</tr>'
        for state, name in Progress.choices
        if state != Progress.ENDED or any(count[state] for count in counts)
    )
    return mark_safe("".join(lines))
