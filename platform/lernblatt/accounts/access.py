"""Guards for views that need a site-wide role. Visitors are sent to log in; others are refused."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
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


def _guard(view: View, allows: Callable[[User], bool]) -> View:
    @login_required
    @wraps(view)
    def guarded(request: UserRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not allows(request.user):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return cast(View, guarded)
