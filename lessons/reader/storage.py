"""Preferences live with the account. Only a visitor has a cookie, so a student leaves none at a shared computer."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

from lessons.reader.models import ReadingPreferences
from lessons.reader.preferences import DEFAULTS, Preferences, decode, read_choices

COOKIE = "reading"
COOKIE_AGE = timedelta(days=365)


def is_logged_in(request: HttpRequest) -> bool:
    return hasattr(request, "user") and request.user.is_authenticated


def stored_preferences(request: HttpRequest) -> Preferences | None:
    """None for a first-time reader."""
    if is_logged_in(request):
        row = getattr(request.user, "reading_preferences", None)
        return read_choices(row.choices) if row else None
    return decode(request.COOKIES[COOKIE]) if COOKIE in request.COOKIES else None


def preferences_of(request: HttpRequest) -> Preferences:
    return stored_preferences(request) or DEFAULTS


def save_preferences(request: HttpRequest, response: HttpResponseBase, preferences: Preferences) -> None:
    if request.user.is_authenticated:
        ReadingPreferences.objects.update_or_create(user=request.user, defaults={"choices": preferences.choices()})
    else:
        value = preferences.encode() or "default"
        response.set_cookie(COOKIE, value, COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax")


@receiver(user_logged_in)
def adopt_cookie(request: HttpRequest | None, user: Any, **kwargs: Any) -> None:
    """What a visitor chose before logging in goes to the account, unless that has preferences of its own."""
    if request and (choices := decode(request.COOKIES.get(COOKIE, "")).choices()):
        user.reading_preferences, _ = ReadingPreferences.objects.get_or_create(user=user, defaults={"choices": choices})
