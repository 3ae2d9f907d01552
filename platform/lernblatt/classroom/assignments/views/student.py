"""A student's pages: what is due, and how each mark arose."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.overview import overview_of
from lernblatt.classroom.assignments.scheme import Entry
from lessons.work.models import Work
from lessons.work.standing import possible_points
from lessons.work.terms import Terms


@require_safe
@login_required
def due(request: UserRequest) -> HttpResponse:
    rows = overview_of(request.user)
    context = {
        "due": [row for row in rows if row.is_due],
        "coming": [row for row in rows if not row.given.opened],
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
    return render(request, "lernblatt/assignments/result.html", {"row": row, "result": row.result, "tasks": tasks})


def _explain(entry: Entry, work: Work, terms: Terms) -> dict[str, Any]:
    task = entry.task
    parts = [
        {"label": task.label(part), "possible": possible_points(task, part, terms), "standing": work.parts.get(part)}
        for part in task.fields
    ]
    return {"entry": entry, "points": work.points, "parts": parts}
