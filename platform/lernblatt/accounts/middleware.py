from collections.abc import Callable
from typing import cast

from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from lernblatt.accounts.models import User
from lernblatt.accounts.sessions import SessionStore

View = Callable[[HttpRequest], HttpResponseBase]


def identify_user(get_response: View) -> View:
    """Stands in for Django's AuthenticationMiddleware, which would fetch the user a second time."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request.user = cast(User, SimpleLazyObject(lambda: _user_of(request)))
        return get_response(request)

    return middleware


def forget_private_pages(get_response: View) -> View:
    """Keep pages out of the browser's history cache, since the next student uses the same computer."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def _user_of(request: HttpRequest) -> User | AnonymousUser:
    session = cast(SessionStore, request.session)
    password_then = session.get(auth.HASH_SESSION_KEY, "")
    if session.user and constant_time_compare(password_then, session.user.get_session_auth_hash()):
        return session.user
    # Django deals with the rest: a visitor, a changed password, a rotated secret key.
    return auth.get_user(request)
