"""A student's pages: what is due, and how each mark arose."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.overview import Row, overview_of
from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.assignments.scheme import Entry
from lernblatt.classroom.gradebook.column import column_of
from lernblatt.classroom.gradebook.figures import Figure, Score
from lernblatt.classroom.gradebook.scales import scale_of
from lessons.work.models import Work
from lessons.work.standing import possible_points
from lessons.work.terms import Terms


@require_safe
@login_required
def due(request: UserRequest) -> HttpResponse:
    rows = overview_of(request.user)
    context = {
        "due": [row for row in rows if row.is_due],
        "coming": [row for row in rows if not (row.given.opened or row.assignment.group.archived)],
        "done": [row for row in rows if row.given.opened and not row.is_due],
    }
    return render(request, "lernblatt/assignments/due.html", context)


@require_safe
@login_required
def result(request: UserRequest, assignment_id: int) -> HttpResponse:
    collect_due(Assignment.objects.given_to(request.user).filter(pk=assignment_id))
    row = next((row for row in overview_of(request.user) if row.assignment.pk == assignment_id), None)
    if not (row and row.given.opened):
        raise Http404
    work = {entry.block: entry for entry in row.assignment.work.filter(user=request.user)} if row.result else {}
    tasks = [_explain(entry, work.get(entry.task.id) or Work(), row.terms) for entry in row.scheme.entries]
    context = {"row": row, "result": row.result, "tasks": tasks, "figure": row.result and _figure(row, request.user.pk)}
    return render(request, "lernblatt/assignments/result.html", context)


def _figure(row: Row, student: int) -> Figure:
    """The gradebook's own reckoning, so that student and teacher see the same grade."""
    scores = {
        (student, block): Score(Status.REVIEW if work.awaits_review else Status.MARKED, work.points)
        for block, work in row.work.items()
        if work.points is not None
    }
    allowances = {student: row.given.allowance} if row.given.allowance else {}
    return column_of(row.assignment, [student], scores, allowances, scale_of(row.assignment.group)).figures[0]


def _explain(entry: Entry, work: Work, terms: Terms) -> dict[str, Any]:
    task = entry.task
    parts = [
        {"label": task.label(part), "possible": possible_points(task, part, terms), "standing": work.parts.get(part)}
        for part in task.fields
    ]
    return {"entry": entry, "points": work.points, "parts": parts}
