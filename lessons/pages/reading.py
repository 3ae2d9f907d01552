"""The pages that are read: the list of courses and a lesson."""

from itertools import pairwise

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from lessons.pages.lesson import render_lesson
from lessons.pages.lookup import with_sitting
from lessons.pages.progress import courses_with_progress, next_step
from lessons.pages.visitors import is_plain_visit, visitors_page
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    courses = courses_with_progress(request.user)
    notice = get_policy().start_notice(request.user) if request.user.is_authenticated else ""
    context = {"courses": courses, "next": next_step(courses), "notice": notice}
    return render(request, "lessons/lesson/start.html", context)


@require_safe
@with_sitting
def lesson(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if sitting.terms.scope == PREVIEW:
        page = render_lesson(request, sitting, "lessons/lesson/preview.html", get_token(request))
        return HttpResponse(page, headers={"X-Frame-Options": "SAMEORIGIN"})
    template = "lessons/lesson/lesson.html"
    if is_plain_visit(request, sitting):
        return HttpResponse(visitors_page(request, sitting, template))
    return HttpResponse(render_lesson(request, sitting, template, get_token(request)))


@require_safe
@with_sitting
def next_lesson(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """Found only when it is asked for, so that the link costs the lesson's page no query."""
    slugs = sitting.lesson.course.lessons.filter(retired=False).exclude(digest="").values_list("slug", flat=True)
    following = dict(pairwise(slugs)).get(sitting.lesson.slug)
    if following and get_policy().may_read(request.user, sitting.lesson):
        return redirect("lessons:lesson", following)
    return redirect("lessons:start")
