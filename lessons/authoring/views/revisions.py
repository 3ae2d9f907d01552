"""What was published of a lesson, and the regrading that follows."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lessons.authoring.publishing import restore
from lessons.authoring.refusal import Refusal
from lessons.authoring.views.lookup import with_lesson
from lessons.catalog.models import Lesson
from lessons.catalog.recounting import resume_recount, start_recount
from lessons.work.policy import get_policy
from lessons.work.terms import PREVIEW


@require_safe
@with_lesson
def revisions(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    context = {
        "lesson": lesson,
        "revisions": lesson.revisions.select_related("author").defer("source", "files"),
        "recount": lesson.recounts.order_by("finished", "pk").first(),
        "has_work": lesson.work.exclude(scope=PREVIEW).exists(),
        "assign_url": get_policy().assign_url(lesson),
    }
    return render(request, "lessons/authoring/revisions.html", context)


@require_http_methods(["GET", "POST"])
@with_lesson
def revision(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    found = get_object_or_404(lesson.revisions, number=number)
    if request.method == "POST":
        try:
            restore(found)
        except Refusal as reason:
            messages.error(request, str(reason))
        else:
            news = _("Revision %(number)s is in the editor. Readers see it once you publish it.")
            messages.success(request, news % {"number": number})
            return redirect("lessons:author-editor", lesson.slug)
    return render(request, "lessons/authoring/revision.html", {"lesson": lesson, "revision": found})


@require_POST
@with_lesson
def regrade(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """Goes on with a job that broke off, or else grades every answer again."""
    unfinished = lesson.recounts.filter(finished=False)
    if not unfinished and lesson.digest:
        start_recount(lesson, sorted(lesson.sheet.task_ids))
    for recount in unfinished:
        if recount.failed:
            resume_recount(recount)
    return redirect("lessons:author-revisions", lesson.slug)
