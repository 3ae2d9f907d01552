"""Marking the answers that rules cannot judge."""

import re

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.lookups import taught_group
from lernblatt.classroom.marking.accepting.accepted import accepted_in
from lernblatt.classroom.marking.forms import MarkForm
from lernblatt.classroom.marking.lookups import taught_question
from lernblatt.classroom.marking.questions import Question
from lernblatt.classroom.marking.queue.actions import mark_pile, take_back_mark
from lernblatt.classroom.marking.queue.backlog import backlog_of
from lernblatt.classroom.marking.queue.piles import Pile, pile_of, piles_of
from lernblatt.classroom.marking.queue.route import choose_pile, neighbours, next_question, next_waiting


@require_safe
@login_required
def queue(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    assignments = list(group.assignments.select_related("lesson"))
    collect_due(assignments)
    backlog = backlog_of(group.pk, assignments)
    context = {
        "backlog": backlog,
        "waiting": sum(entry.waiting for entry in backlog),
        "first": next((entry.question for entry in backlog if entry.waiting), None),
        "accepted": list(accepted_in(assignments)),
    }
    return render(request, "lernblatt/marking/queue/list.html", {"group": group, "tab": "marking", **context})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def question(request: UserRequest, assignment_id: int, item: str) -> HttpResponse:
    asked = taught_question(request, assignment_id, item)
    if request.method == "POST":
        return _mark(request, asked)
    if not (piles := piles_of(asked)):
        # As when its last answer has just been accepted.
        return redirect(next_question(asked) or _queue_url(asked))
    pile = choose_pile(piles, request.GET.get("at", ""))
    return _show(request, asked, piles, pile, MarkForm(asked.possible, pile.mark))


def _mark(request: UserRequest, asked: Question) -> HttpResponse:
    pile = pile_of(asked, [int(pk) for pk in re.findall(r"\b[0-9]{1,18}\b", request.POST.get("attempts", ""))])
    if not pile.attempts:
        messages.warning(request, _("Nothing was marked: whoever gave this answer is no longer in the group."))
        return redirect(asked.url)
    if "remove" in request.POST:
        take_back_mark(asked, pile)
        return redirect(f"{asked.url}?at={pile.first.pk}")
    given = request.POST.get("preset") or request.POST.get("points")
    form = MarkForm(asked.possible, None, {"points": given, "comment": request.POST.get("comment")})
    if not form.is_valid():
        others = [other for other in piles_of(asked) if pile.first.pk not in other.ids]
        return _show(request, asked, sorted([pile, *others], key=lambda one: one.first.pk), pile, form)
    mark_pile(asked, pile, request.user, **form.cleaned_data)
    if following := next_waiting(asked, pile.first.pk):
        return redirect(following)
    messages.success(request, _("All answers to “%(lesson)s” are marked.") % {"lesson": asked.assignment})
    return redirect(_queue_url(asked))


def _queue_url(asked: Question) -> str:
    return reverse("marking:queue", args=[asked.assignment.group_id])


def _show(request: UserRequest, asked: Question, piles: list[Pile], pile: Pile, form: MarkForm) -> HttpResponse:
    position = piles.index(pile)
    previous, following = neighbours(asked, piles, position)
    context = {
        "group": asked.assignment.group,
        "question": asked.put_to(pile.first.student),
        "piles": piles,
        "pile": pile,
        "number": position + 1,
        "marked": sum(bool(other.mark) for other in piles),
        "students": sorted(User.objects.filter(pk__in=pile.students).only("given_name", "family_name"), key=by_name),
        "previous": previous,
        "next": following,
        "form": form,
        "half": round(form.possible / 2, 2),
    }
    return render(request, "lernblatt/marking/queue/question.html", context)
