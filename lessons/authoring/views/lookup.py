"""From an address to what the user may edit. The lookup is also the permission check."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from lessons.authoring.refusal import Refusal
from lessons.catalog.models import Course, Lesson
from lessons.pages.refusals import ask_to_log_in
from lessons.work.policy import get_policy

View = Callable[..., HttpResponse]


def author_required(view: View) -> View:
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not get_policy().is_author(request.user):
            raise PermissionDenied
        return view(request, **kwargs)

    return guarded


def with_course(view: View) -> View:
    @login_required
    @wraps(view)
    def find(request: HttpRequest, slug: str) -> HttpResponse:
        return view(request, get_object_or_404(Course.objects.written_by(request.user), slug=slug))

    return find


def with_lesson(view: View) -> View:
    @wraps(view)
    def find(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            return ask_to_log_in(request)
        own = Lesson.objects.filter(course__in=Course.objects.written_by(request.user))
        return view(request, get_object_or_404(own.select_related("course"), slug=slug), **kwargs)

    return find


@contextmanager
def refusals_in(form: BaseForm, field: str) -> Iterator[None]:
    try:
        yield
    except Refusal as reason:
        form.add_error(field, str(reason).splitlines())
