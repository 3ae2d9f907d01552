"""One student's work, and a teacher's last word on it."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.given import with_own_allowance
from lernblatt.classroom.lookups import chosen_assignment, taught_group
from lernblatt.classroom.marking.forms import OverrideForm
from lernblatt.classroom.marking.lookups import taught_question
from lernblatt.classroom.marking.student.actions import override_mark, take_back_override
from lernblatt.classroom.marking.student.dossier import anchor_of, dossier_of
from lernblatt.classroom.marking.student.history import history_of
from lernblatt.classroom.marking.student.summaries import last_worked_on, summaries_of
from lernblatt.classroom.marking.student.transcript import Transcript


@require_safe
@login_required
def student(request: UserRequest, group_id: int, student_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    member = get_object_or_404(group.students, pk=student_id)
    assignments = list(with_own_allowance(group.assignments.all(), member).select_related("lesson"))
    collect_due(assignments)
    summaries, chosen = summaries_of(member, assignments), chosen_assignment(request, assignments)
    # A year's attempts would fill a hundred screens, so they are all shown only on request.
    shown = [one for one in summaries if one.assignment == chosen or "all" in request.GET] or last_worked_on(summaries)
    context = {"group": group, "student": member, "summaries": summaries, "shown": shown}
    context["chapters"] = dossier_of(member, shown, request.get_full_path())
    return render(request, "lernblatt/marking/student/show.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def override(request: UserRequest, assignment_id: int, student_id: int, item: str) -> HttpResponse:
    question = taught_question(request, assignment_id, item)
    assignment = question.assignment
    member = get_object_or_404(assignment.group.students, pk=student_id)
    question = question.put_to(member.pk)
    part = history_of(question, member)
    back = reverse(
        "marking:student",
        args=[assignment.group_id, member.pk],
        query={"assignment": assignment.pk},
        fragment=anchor_of(assignment, question.task.id),
    )
    if "remove" in request.POST:
        if part.override:
            take_back_override(question, member, request.user)
        return redirect(back)
    form = OverrideForm(question.possible, part.override, request.POST or None)
    if form.is_valid():
        override_mark(question, member, request.user, **form.cleaned_data)
        return redirect(back)
    context = {"group": assignment.group, "student": member, "question": question, "part": part, "form": form}
    context |= {"back": back, "history": Transcript(request.path).history(part)}
    return render(request, "lernblatt/marking/student/override.html", context)
