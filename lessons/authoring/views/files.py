"""A course's images and data, and the whole course as a zip."""

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lessons.authoring.archives import read_zip, zipped
from lessons.authoring.exporting import export_course
from lessons.authoring.files import add_file, remove_file, sizes_of
from lessons.authoring.forms import FileForm, ZipForm
from lessons.authoring.importing import import_course
from lessons.authoring.views.lookup import refusals_in, with_course
from lessons.catalog.models import Course


@require_http_methods(["GET", "POST"])
@with_course
def files(request: HttpRequest, course: Course) -> HttpResponse:
    form = FileForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_in(form, "file"):
            name = add_file(course, form.cleaned_data["file"])
            messages.success(request, _("Lessons can now use “%(name)s”.") % {"name": name})
            return redirect("lessons:author-files", course.slug)
    return _page(request, course, form=form)


@require_POST
@with_course
def remove(request: HttpRequest, course: Course) -> HttpResponse:
    remove_file(course, request.POST.get("name", ""))
    return redirect("lessons:author-files", course.slug)


@require_safe
@with_course
def export(request: HttpRequest, course: Course) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{course.slug}.zip"'}
    return HttpResponse(zipped(export_course(course)), "application/zip", headers=headers)


@require_POST
@with_course
def import_into(request: HttpRequest, course: Course) -> HttpResponse:
    form = ZipForm(request.POST, request.FILES)
    if form.is_valid():
        with refusals_in(form, "archive"):
            import_course(read_zip(form.cleaned_data["archive"]), request.user, into=course)
            messages.success(request, _("Imported. Publish each lesson when it is ready."))
            return redirect("lessons:author-course", course.slug)
    return _page(request, course, zip_form=form)


def _page(request: HttpRequest, course: Course, **forms: BaseForm) -> HttpResponse:
    context = {
        "course": course,
        "tab": "files",
        "files": list(sizes_of(course.files).items()),
        "form": FileForm(),
        "zip_form": ZipForm(),
    }
    return render(request, "lessons/authoring/files.html", context | forms)
