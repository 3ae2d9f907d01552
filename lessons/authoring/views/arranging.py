"""A course's lessons: adding, ordering and removing them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from lessons.authoring.courses import add_lesson, move_lesson, published_revisions
from lessons.authoring.deleting import delete_unused
from lessons.authoring.forms import LessonForm
from lessons.authoring.manuscripts import differs_from
from lessons.authoring.refusal import Refusal
from lessons.authoring.views.lookup import with_course, with_lesson
from lessons.catalog.models import Course, Lesson


@require_http_methods(["GET", "POST"])
@with_course
def lessons(request: HttpRequest, course: Course) -> HttpResponse:
    form = LessonForm(request.POST or None)
    if form.is_valid():
        return redirect("lessons:author-editor", add_lesson(course, form.cleaned_data["title"]).slug)
    everything, published = course.lessons.select_related("manuscript"), published_revisions(course)
    listed = [
        (lesson, lesson.pk in published and differs_from(published[lesson.pk], lesson.manuscript.source, course.files))
        for lesson in everything
        if not lesson.retired
    ]
    retired = [lesson for lesson in everything if lesson.retired]
    context = {"course": course, "tab": "lessons", "form": form, "listed": listed, "retired": retired}
    return render(request, "lessons/authoring/course.html", context)


@require_POST
@with_lesson
def arrange(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    match action := request.POST.get("action"):
        case "up" | "down":
            move_lesson(lesson, -1 if action == "up" else 1)
        case "retire" | "return":
            Lesson.objects.filter(pk=lesson.pk).update(retired=action == "retire")
        case "delete":
            try:
                delete_unused(lesson)
            except Refusal as reason:
                messages.error(request, str(reason))
        case _:
            return HttpResponseBadRequest()
    # The fragment puts the focus back on the button, so that a lesson can be moved on by keyboard.
    return redirect(f"{reverse('lessons:author-course', args=[lesson.course.slug])}#{action}-{lesson.slug}")
