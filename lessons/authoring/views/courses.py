"""An author's list of courses, and the ways to get a new one."""

from django.contrib import messages
from django.db.models import Count, Q
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lessons.authoring.archives import read_zip
from lessons.authoring.courses import copy_course, start_course
from lessons.authoring.examples import tutorial_url
from lessons.authoring.forms import NewCourseForm, ZipForm
from lessons.authoring.importing import import_course
from lessons.authoring.views.lookup import author_required, refusals_in
from lessons.catalog.models import Course
from lessons.work.policy import get_policy


@require_safe
@author_required
def courses(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_POST
@author_required
def start(request: HttpRequest) -> HttpResponse:
    form = NewCourseForm(request.POST)
    if not form.is_valid():
        return _page(request, start_form=form)
    return redirect("lessons:author-course", start_course(request.user, **form.cleaned_data).slug)


@require_POST
@author_required
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    course = copy_course(get_object_or_404(get_policy().courses(request.user), slug=slug), request.user)
    messages.success(request, _("This copy is yours. Changing it leaves the original as it is."))
    return redirect("lessons:author-course", course.slug)


@require_POST
@author_required
def import_new(request: HttpRequest) -> HttpResponse:
    form = ZipForm(request.POST, request.FILES)
    if form.is_valid():
        with refusals_in(form, "archive"):
            course = import_course(read_zip(form.cleaned_data["archive"]), request.user)
            messages.success(request, _("Imported. Publish each lesson when it is ready."))
            return redirect("lessons:author-course", course.slug)
    return _page(request, zip_form=form)


def _page(request: HttpRequest, **refused: BaseForm) -> HttpResponse:
    own = Course.objects.written_by(request.user)
    context = {
        "own": own.annotate(lesson_count=Count("lessons", filter=Q(lessons__retired=False))).order_by("title"),
        "shared": get_policy().courses(request.user).exclude(pk__in=own).order_by("-bundled", "title"),
        "tutorial": tutorial_url(),
        "start_form": NewCourseForm(),
        "zip_form": ZipForm(),
    }
    return render(request, "lessons/authoring/courses.html", context | refused)
