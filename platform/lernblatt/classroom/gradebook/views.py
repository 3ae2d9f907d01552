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
from lernblatt.classroom.gradebook.book import Book, read_book
from lernblatt.classroom.gradebook.exports.files import CONTENT_TYPES, EXPORTS
from lernblatt.classroom.gradebook.forms import GradingForm
from lernblatt.classroom.gradebook.grid import Grid
from lernblatt.classroom.gradebook.models import Grading
from lernblatt.classroom.gradebook.scales import SCALES, grading_of
from lernblatt.classroom.lookups import chosen_assignment, taught_group


def _taught_book(request: UserRequest, group_id: int) -> Book:
    group = taught_group(request, group_id)
    assignments = list(group.assignments.select_related("lesson"))
    chosen = chosen_assignment(request, assignments)
    if request.GET.get("assignment") and not chosen:
        raise Http404
    return read_book(group, assignments, chosen)


@require_safe
@login_required
def show(request: UserRequest, group_id: int) -> HttpResponse:
    book, with_tasks = _taught_book(request, group_id), request.GET.get("tasks") != "hidden"
    grid = Grid(book, with_tasks=with_tasks)
    context = {
        "group": book.group,
        "tab": "gradebook",
        "book": book,
        "with_tasks": with_tasks,
        "graded_rows": grid.rows(book.graded, book.totals) if book.graded else "",
        "practice_rows": grid.rows(book.practice) if book.practice else "",
        "grading": grading_of(book.group),
        "unmatched": book.group.memberships.aggregate(
            login=Count("pk", filter=Q(external_login="")), id=Count("pk", filter=Q(external_id=""))
        ),
    }
    return render(request, "lernblatt/gradebook/show.html", context)


@require_safe
@login_required
def export(request: UserRequest, group_id: int, kind: str) -> HttpResponse:
    book = _taught_book(request, group_id)
    if not (file := EXPORTS.get(kind)):
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, file.file_name(book))}
    return HttpResponse(file.write(book), CONTENT_TYPES[file.suffix], headers=headers)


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
