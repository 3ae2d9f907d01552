"""The pages that are read: the list of courses, a lesson and its handbook."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lessons.pages.lesson import lesson_context
from lessons.pages.lookup import find_lesson, with_sitting
from lessons.pages.progress import courses_with_progress
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    notice = get_policy().start_notice(request.user) if request.user.is_authenticated else ""
    return render(
        request, "lessons/lesson/start.html", {"courses": courses_with_progress(request.user), "notice": notice}
    )


@require_safe
@with_sitting
def lesson(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return render(request, "lessons/lesson/lesson.html", lesson_context(request, sitting))


@require_safe
@login_required
def handbook(request: HttpRequest, slug: str) -> HttpResponse:
    lesson = find_lesson(slug)
    if not (lesson.digest and get_policy().may_read_handbook(request.user, lesson)):
        raise Http404
    context = {"lesson": lesson, "about": lesson.sheet.about, "blocks": lesson.sheet.blocks_for(0)}
    return render(request, "lessons/lesson/handbook.html", context)
