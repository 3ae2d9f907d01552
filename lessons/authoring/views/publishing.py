"""Checking a manuscript, showing what it changes, and publishing it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from lessons.authoring.publishing import check_proof, is_current, make_proof, publish
from lessons.authoring.refusal import Refusal
from lessons.authoring.views.lookup import with_lesson
from lessons.catalog.models import Lesson, Proof
from lessons.pages.refusals import from_script


@require_http_methods(["GET", "POST"])
@with_lesson
def proof(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    if request.method == "POST":
        check_proof.enqueue(make_proof(lesson).pk)
        return redirect("lessons:author-proof", lesson.slug)
    found = Proof.objects.filter(lesson=lesson).first()
    context = {"lesson": lesson, "proof": found if found and is_current(found) else None}
    if from_script(request) and found and found.state == Proof.State.CHECKING:
        # No news, so that a screen reader does not repeat the line while the page asks.
        return HttpResponse(status=204)
    return render(request, "lessons/authoring/proof.html", context)


@require_POST
@with_lesson
def publish_proof(request: HttpRequest, lesson: Lesson, proof_id: int) -> HttpResponse:
    if not (found := Proof.objects.filter(lesson=lesson, pk=proof_id).first()):
        # A second click finds it published; a co-author's newer check has taken its place.
        replaced = Proof.objects.filter(lesson=lesson).exists()
        return redirect("lessons:author-proof" if replaced else "lessons:author-revisions", lesson.slug)
    try:
        revision = publish(found, request.user, request.POST.getlist("regrade"))
    except Refusal as reason:
        messages.error(request, str(reason))
        return redirect("lessons:author-proof", lesson.slug)
    news = _("The lesson is published.") if revision else _("Nothing has changed since the lesson was last published.")
    messages.success(request, news)
    return redirect("lessons:author-revisions", lesson.slug)
