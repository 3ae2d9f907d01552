"""Each of these pages first shows what would change, and changes it on a POST."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from lernblatt.accounts.access import UserRequest, next_path
from lernblatt.classroom.assignments.models import assignment_id
from lernblatt.classroom.marking.accepting.actions import accept_answer, withdraw_answer
from lernblatt.classroom.marking.accepting.effects import Effect, count_changed
from lernblatt.classroom.marking.lookups import taught_question
from lernblatt.classroom.marking.models import fingerprint
from lernblatt.classroom.marking.questions import Question
from lessons.work.models import Attempt


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def accept(request: UserRequest, attempt_id: int) -> HttpResponse:
    attempt = get_object_or_404(Attempt.objects.select_related("work"), pk=attempt_id)
    work = attempt.work
    question = taught_question(request, assignment_id(work.scope) or 0, f"{work.block}/{attempt.part}")
    get_object_or_404(question.assignment.group.memberships, student=work.user_id)
    if not question.takes_answers:
        messages.warning(request, _("This task has no key that all students share. Set this student’s points instead."))
        return redirect("marking:override", question.assignment.pk, work.user_id, question.item)
    effects = accept_answer(question, attempt.answer, request.user, save=request.method == "POST")
    if request.method != "POST":
        return _preview(request, "accept", question, attempt.answer, effects)
    undo = reverse("marking:withdraw", args=[question.assignment.pk, question.item])
    link = format_html('<a href="{}?answer={}">{}</a>', undo, fingerprint(attempt.answer), _("Undo"))
    messages.success(request, format_html("{} {} {}", _("The answer is accepted."), _summary(effects), link))
    return redirect(_way_back(request, question))


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def withdraw(request: UserRequest, assignment_id: int, item: str) -> HttpResponse:
    question = taught_question(request, assignment_id, item)
    accepted = question.assignment.accepted.get(item, ())
    answer = next((text for text in accepted if fingerprint(text) == request.GET.get("answer")), None)
    if answer is None:
        messages.info(request, _("This answer is no longer among the accepted ones."))
        return redirect(_way_back(request, question))
    effects = withdraw_answer(question, answer, request.user, save=request.method == "POST")
    if request.method != "POST":
        return _preview(request, "withdraw", question, answer, effects)
    messages.success(request, _("The answer is no longer accepted.") + " " + _summary(effects))
    return redirect(_way_back(request, question))


def _preview(request: UserRequest, page: str, question: Question, answer: str, effects: list[Effect]) -> HttpResponse:
    context = {"group": question.assignment.group, "tab": "marking", "question": question, "answer": answer}
    context |= {"effects": effects, "changed": count_changed(effects), "back": _way_back(request, question)}
    return render(request, f"lernblatt/marking/accepting/{page}.html", context)


def _summary(effects: list[Effect]) -> str:
    count = count_changed(effects)
    sentence = ngettext("The points of %(n)s student changed.", "The points of %(n)s students changed.", count)
    return sentence % {"n": count} if count else _("Nobody’s points changed.")


def _way_back(request: UserRequest, question: Question) -> str:
    path = next_path(request)
    return path if path.startswith("/") else reverse("marking:queue", args=[question.assignment.group_id])
