"""The page that a teacher keeps open during the lesson."""

import hashlib
from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.lookups import taught_group
from lernblatt.classroom.marking.live.current import likeliest
from lernblatt.classroom.marking.live.grid import named_grid, nameless_grid
from lernblatt.classroom.marking.live.progress import STUCK_AFTER_MINUTES, STUCK_AFTER_MISSES, Survey, survey_of
from lernblatt.classroom.marking.live.projector import fit_to_project, showable
from lernblatt.classroom.marking.live.wrong_answers import wrong_answers_in, wrong_answers_to
from lernblatt.classroom.marking.lookups import taught_question
from lessons.format.blocks.table import Table


@require_safe
def live(request: UserRequest, group_id: int) -> HttpResponse:
    # After a logout in another tab, the names leave the screen instead of standing there as if they were live.
    if request.htmx and request.user.is_anonymous:
        return HttpResponseClientRefresh()
    return _live(request, group_id)


@login_required
def _live(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    assignments = list(group.assignments.select_related("lesson"))
    chosen = [found for found in assignments if str(found.pk) == request.GET.get("assignment")]
    assignment = chosen[0] if chosen else likeliest(assignments)
    context = {"group": group, "tab": "live", "assignments": assignments, "assignment": assignment}
    if assignment:
        collect_due([assignment])
        context |= _board(request, assignment)
        if request.htmx:
            # Replacing what has not changed would only make a screen reader start again.
            unchanged = request.GET.get("seen") == context["digest"]
            return (
                HttpResponse(status=204) if unchanged else render(request, "lernblatt/marking/live/poll.html", context)
            )
    context |= {"misses": STUCK_AFTER_MISSES, "minutes": STUCK_AFTER_MINUTES}
    return render(request, "lernblatt/marking/live/show.html", context)


def _board(request: UserRequest, assignment: Assignment) -> dict[str, Any]:
    students = sorted(assignment.group.students.only("given_name", "family_name"), key=by_name)
    allowances, projector = list(assignment.allowances.all()), "projector" in request.GET
    public = showable(assignment, allowances) if projector else None
    survey = survey_of(assignment, students, blind=bool(public and not public.verdicts))
    excused = {own.student_id for own in allowances if own.excused}
    grid = nameless_grid(assignment, survey) if public else named_grid(assignment, survey, students, excused)
    # Polls and links name the assignment, or the page would jump to another as soon as that is likelier.
    query = {name: request.GET[name] for name in ("projector", "paused", "table") if name in request.GET}
    view = {"query": QueryDict(urlencode({"assignment": assignment.pk, **query})), "projector": projector}
    withheld = public and not public.wrong_answers
    common = {"withheld": True} if withheld else _common(request, assignment, survey, students)
    pieces = {
        "grid": render_to_string("lernblatt/marking/live/grid.html", {"grid": grid}),
        "common": render_to_string("lernblatt/marking/live/common.html", view | common | {"path": request.path}),
    }
    digest = hashlib.sha256("".join(pieces.values()).encode()).hexdigest()[:16]
    return {**view, **pieces, "digest": digest, "has_students": bool(students), "has_tasks": bool(grid.titles)}


def _common(request: UserRequest, assignment: Assignment, survey: Survey, students: list[User]) -> dict[str, Any]:
    """One table at a time, by default the one with the most mistakes, so that a poll reads few attempts."""
    tables = {task: survey.mistakes[task.id] for task in assignment.lesson.sheet.tasks if isinstance(task, Table)}
    table = max(tables, key=lambda table: (table.id == request.GET.get("table"), tables[table]), default=None)
    blanks = wrong_answers_in(assignment, table) if table else []
    if "projector" in request.GET:
        blanks = fit_to_project(blanks, students)
    return {"tables": tables.items(), "table": table, "blanks": blanks}


@require_safe
@login_required
def wrong_answers(request: UserRequest, assignment_id: int, item: str) -> HttpResponse:
    question = taught_question(request, assignment_id, item)
    if not question.row:
        raise Http404
    context = {"group": question.assignment.group, "tab": "live", "question": question}
    return render(
        request, "lernblatt/marking/live/wrong_answers.html", context | {"answers": wrong_answers_to(question)}
    )
