"""Saying no to a script or to a form, without losing what was typed."""

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render, resolve_url
from django.utils.translation import gettext as _

from lessons.pages.fields import read_fields


def from_script(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def refusal(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    """A script keeps the typed text itself. Without one, the page gives it back."""
    if from_script(request):
        return HttpResponse(reason, "text/plain; charset=utf-8", status)
    context = {
        "reason": reason,
        "typed": [text for text in read_fields(request).values() if text.strip()],
        "login": resolve_url(settings.LOGIN_URL) if status == 401 else "",
    }
    return render(request, "lessons/lesson/refusal.html", context, status=status)


def ask_to_log_in(request: HttpRequest) -> HttpResponse:
    if request.method == "GET" and not from_script(request):
        return redirect_to_login(request.get_full_path())
    return refusal(request, _("You are no longer logged in."), 401)
