"""One student's work, and a teacher's last word on it."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.given import with_own_allowance
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.lookups import taught_group
from lernblatt.classroom.marking.forms import OverrideForm
from lernblatt.classroom.marking.lookups import taught_question
from lernblatt.classroom.marking.student.dossier import anchor_of, dossier_of
from lernblatt.classroom.marking.student.history import Record, histories_of, records_of
from lernblatt.classroom.marking.student.overriding import override_mark, take_back_override
from lernblatt.classroom.marking.student.transcript import Transcript
from lessons.templatetags.lessons import points
from lessons.work.models import Work


@require_safe
@login_required
def student(request: UserRequest, group_id: int, student_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    member = get_object_or_404(group.students, pk=student_id)
    assignments = list(with_own_allowance(group.assignments.all(), member).select_related("lesson"))
    chosen = [found for found in assignments if str(found.pk) == request.GET.get("assignment")]
    collect_due(chosen or assignments)
    context = {"group": group, "student": member, "assignments": assignments, "chosen": chosen}
    context["chapters"] = dossier_of(member, chosen or assignments, Transcript(request.get_full_path()))
    return render(request, "lernblatt/marking/student/show.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def override(request: UserRequest, assignment_id: int, student_id: int, item: str) -> HttpResponse:
    question = taught_question(request, assignment_id, item)
    assignment = question.assignment
    member = get_object_or_404(assignment.group.students, pk=student_id)
    question = question.put_to(member.pk)
    [record] = records_of(assignment.work.filter(user=member, block=question.task.id)) or [Record(Work())]
    [part] = [part for part in histories_of(question.task, record, terms_of(assignment)) if part.id == question.part]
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
    initial = {"points": points(part.override.points), "comment": part.override.comment} if part.override else {}
    form = OverrideForm(question.possible, request.POST or None, initial=initial)
    if form.is_valid():
        override_mark(question, member, request.user, **form.cleaned_data)
        return redirect(back)
    context = {"group": assignment.group, "student": member, "question": question, "part": part, "form": form}
    context |= {"back": back, "history": Transcript(request.path).history(part)}
    return render(request, "lernblatt/marking/student/override.html", context)
