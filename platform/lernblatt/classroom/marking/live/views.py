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
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.lookups import chosen_assignment, taught_group
from lernblatt.classroom.marking.live.board import projectors_board, teachers_board
from lernblatt.classroom.marking.live.current import current_assignment
from lernblatt.classroom.marking.live.progress import STUCK_AFTER_MINUTES, STUCK_AFTER_MISSES
from lernblatt.classroom.marking.live.wrong_answers import wrong_answers_to
from lernblatt.classroom.marking.lookups import taught_question

# What the address says of how the page is shown.
KEPT = ("projector", "paused", "table")


@require_safe
def live(request: UserRequest, group_id: int) -> HttpResponse:
    return _poll(request, group_id) if request.htmx else _page(request, group_id)


@login_required
def _page(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    assignments = list(group.assignments.select_related("lesson"))
    assignment = chosen_assignment(request, assignments) or current_assignment(assignments)
    context = {"group": group, "tab": "live", "assignments": assignments, "assignment": assignment}
    context |= {"misses": STUCK_AFTER_MISSES, "minutes": STUCK_AFTER_MINUTES}
    if assignment:
        context |= _changing_parts(request, assignment)
    return render(request, "lernblatt/marking/live/show.html", context)


def _poll(request: UserRequest, group_id: int) -> HttpResponse:
    taught = Assignment.objects.taught_by(request.user).filter(group=group_id).select_related("group", "lesson")
    if not (assignment := chosen_assignment(request, taught)):
        # After a logout or a deletion in another tab, the names must not stand there as if they were live.
        return HttpResponseClientRefresh()
    parts = _changing_parts(request, assignment)
    # Replacing what has not changed would only make a screen reader start again.
    if parts["digest"] == request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(request, "lernblatt/marking/live/poll.html", parts)


def _changing_parts(request: UserRequest, assignment: Assignment) -> dict[str, Any]:
    collect_due([assignment])
    projector = "projector" in request.GET
    board = (projectors_board if projector else teachers_board)(assignment, request.GET.get("table", ""))
    # Polls and links name the assignment, or the page would jump to another as soon as that is the current one.
    query = {"assignment": assignment.pk} | {name: request.GET[name] for name in KEPT if name in request.GET}
    context = {"group": assignment.group, "board": board, "projector": projector, "query": QueryDict(urlencode(query))}
    grid = render_to_string("lernblatt/marking/live/grid.html", context)
    common = render_to_string("lernblatt/marking/live/common.html", context | {"path": request.path})
    return context | {"grid": grid, "common": common, "digest": hashlib.sha256((grid + common).encode()).hexdigest()}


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
