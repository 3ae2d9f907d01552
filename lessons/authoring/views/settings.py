"""A course's title, audience and authors."""

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from lessons.authoring.authors import find_author
from lessons.authoring.deleting import delete_unused
from lessons.authoring.forms import AuthorForm, CourseForm
from lessons.authoring.refusal import Refusal
from lessons.authoring.views.lookup import refusals_in, with_course
from lessons.catalog.models import Course


@require_http_methods(["GET", "POST"])
@with_course
def settings(request: HttpRequest, course: Course) -> HttpResponse:
    form = CourseForm(request.POST or None, instance=course)
    if not form.is_valid():
        return _page(request, course, form=form)
    course.save(update_fields=CourseForm.Meta.fields)
    messages.success(request, _("The settings are saved."))
    return redirect("lessons:author-settings", course.slug)


@require_POST
@with_course
def add_author(request: HttpRequest, course: Course) -> HttpResponse:
    form = AuthorForm(request.POST)
    if form.is_valid():
        with refusals_in(form, "login"):
            course.authors.add(find_author(form.cleaned_data["login"]))
            return redirect("lessons:author-settings", course.slug)
    return _page(request, course, author_form=form)


@require_POST
@with_course
def remove_author(request: HttpRequest, course: Course) -> HttpResponse:
    authors = list(course.authors.all())
    leaving = [author for author in authors if str(author.pk) == request.POST.get("author")]
    if len(authors) > 1:
        course.authors.remove(*leaving)
        if request.user in leaving:
            return redirect("lessons:author-courses")
    return redirect("lessons:author-settings", course.slug)


@require_POST
@with_course
def delete(request: HttpRequest, course: Course) -> HttpResponse:
    try:
        delete_unused(course)
    except Refusal as reason:
        messages.error(request, str(reason))
        return redirect("lessons:author-settings", course.slug)
    return redirect("lessons:author-courses")


def _page(request: HttpRequest, course: Course, **forms: BaseForm) -> HttpResponse:
    context = {
        "course": course,
        "tab": "settings",
        "authors": list(course.authors.order_by("pk")),
        "form": CourseForm(instance=course),
        "author_form": AuthorForm(),
    }
    return render(request, "lessons/authoring/settings.html", context | forms)
