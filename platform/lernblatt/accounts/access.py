"""Guards for views that need a site-wide role. Visitors are sent to log in; others are refused."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from lernblatt.accounts.models import User

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


class UserRequest(HttpRequest):
    """What a view receives behind `login_required` or one of these guards."""

    user: User
    htmx: HtmxDetails


def teacher_required(view: View) -> View:
    return _guard(view, lambda user: user.is_teacher)


def administrator_required(view: View) -> View:
    return _guard(view, lambda user: user.is_administrator)


def next_path(request: HttpRequest) -> str:
    """Where `?next=` asks to go on to, if that is on this site."""
    path = request.GET.get("next", "")
    return path if url_has_allowed_host_and_scheme(path, {request.get_host()}, request.is_secure()) else ""


def _guard(view: View, allows: Callable[[User], bool]) -> View:
    @login_required
    @wraps(view)
    def guarded(request: UserRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not allows(request.user):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return cast(View, guarded)
