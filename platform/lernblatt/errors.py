"""The pages for requests that went wrong. Each says what happened and what to do next."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

TEMPLATE = "lernblatt/error.html"


def explain(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    return render(request, TEMPLATE, {"status": status, "title": title, "advice": advice}, status=status)


def plainly(status: int, title: str, advice: str) -> HttpResponse:
    """Needs no session and no database, which a request that is refused early has not reached."""
    return HttpResponse(render_to_string(TEMPLATE, {"status": status, "title": title, "advice": advice}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return plainly(400, _("That was too much at once"), _("Nothing was saved. Go back and send less."))
    if isinstance(exception, DisallowedHost):
        advice = _("This server is not set up for the address that you used. Please tell whoever runs it.")
        return plainly(400, _("Unknown address"), advice)
    return plainly(400, _("The request was not understood"), _("Go back, reload the page and try again."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = str(exception) or _("Your account may not open this page. Are you logged in with the right one?")
    return explain(request, 403, _("No access"), advice)


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _(
        "Nothing was saved. Perhaps you logged in or out in another tab, or your browser blocks cookies. "
        "Go back, copy what you typed, reload the page and send it again."
    )
    return explain(request, 403, _("This form has expired"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Check the address. The page may also have been removed, or belong to another account.")
    return explain(request, 404, _("Page not found"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    title = _("Something went wrong on the server")
    advice = _("It is not your fault, and what was saved is safe. Try again in a moment.")
    try:
        return explain(request, 500, title, advice)
    except Exception:
        # What broke the page, such as the database, may break the reader's preferences or the navigation too.
        return plainly(500, title, advice)
