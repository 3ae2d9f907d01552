from dataclasses import dataclass

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.log import log
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.gradebook.book import read_book
from lernblatt.classroom.gradebook.exports.files import CONTENT_TYPES, EXPORTS
from lernblatt.classroom.gradebook.forms import GradingForm
from lernblatt.classroom.gradebook.grid import Grid
from lernblatt.classroom.gradebook.models import Grading
from lernblatt.classroom.gradebook.scales import SCALES, grading_of
from lernblatt.classroom.gradebook.words import titles_of
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.lookups import taught_group


@dataclass(frozen=True)
class Selection:
    group: Group
    # Of all the group's assignments, by id.
    titles: dict[int, str]
    assignments: list[Assignment]
    # The id of the one assignment that was asked for.
    chosen: int | None


def _selection(request: UserRequest, group_id: int) -> Selection:
    group = taught_group(request, group_id)
    every, wanted = list(group.assignments.select_related("lesson")), request.GET.get("assignment")
    chosen = [assignment for assignment in every if str(assignment.pk) == wanted]
    if wanted and not chosen:
        raise Http404
    return Selection(group, titles_of(every), chosen or every, chosen[0].pk if chosen else None)


@require_safe
@login_required
def show(request: UserRequest, group_id: int) -> HttpResponse:
    selection = _selection(request, group_id)
    group, with_tasks = selection.group, request.GET.get("tasks") != "hidden"
    book = read_book(group, selection.assignments)
    grid, totals = Grid(book, with_tasks=with_tasks), book.totals
    context = {
        "graded_rows": grid.rows(book.graded, totals) if book.graded else "",
        "practice_rows": grid.rows(book.practice) if book.practice else "",
        "has_totals": bool(totals),
        "grading": grading_of(group),
        "unmatched": group.memberships.aggregate(
            login=Count("pk", filter=Q(external_login="")), id=Count("pk", filter=Q(external_id=""))
        ),
    }
    shown = {"tab": "gradebook", "book": book, "with_tasks": with_tasks, **vars(selection)}
    return render(request, "lernblatt/gradebook/show.html", context | shown)


@require_safe
@login_required
def export(request: UserRequest, group_id: int, kind: str) -> HttpResponse:
    selection = _selection(request, group_id)
    if kind not in EXPORTS:
        raise Http404
    file, group = EXPORTS[kind], selection.group
    name = file.file_name(group.name, selection.titles.get(selection.chosen or 0, ""))
    content = file.write(read_book(group, selection.assignments), selection.titles)
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, CONTENT_TYPES[file.suffix], headers=headers)


@login_required
def scale(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    form = GradingForm(request.POST if request.method == "POST" else None, instance=grading_of(group))
    if form.is_valid():
        form.save()
        log(gettext_noop("Changed the grading scale"), by=request.user, group_id=group.pk)
        messages.success(request, _("The scale is saved."))
        return redirect("gradebook:show", group.pk)
    scales = [(Grading.Kind(kind).label, scale) for kind, scale in SCALES.items()]
    context = {"group": group, "tab": "gradebook", "form": form, "scales": scales}
    return render(request, "lernblatt/gradebook/scale.html", context)
