"""Honest answers to requests that the server cannot take: too large, or in the middle of an outage."""

import sys

from django.conf import settings
from django.core.signals import got_request_exception
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from lernblatt.accounts.middleware import View
from lernblatt.errors import plainly
from lernblatt.operations.outages import is_outage


@receiver(got_request_exception)
def note_outage(request: HttpRequest | None, **kwargs: object) -> None:
    # The signal also sees what other middleware raises, which `process_exception` does not.
    if request and is_outage(sys.exception()):
        request.META["lernblatt.outage"] = True


def refuse_clearly(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and float(length) > settings.LARGEST_REQUEST:
            advice = _("This is larger than %(limit)s MB. Go back and choose a smaller file.")
            title = _("That was too much at once")
            return _refuse(request, 413, title, advice % {"limit": settings.LARGEST_REQUEST >> 20})
        response = get_response(request)
        if "lernblatt.outage" in request.META:
            advice = _("The server cannot save or load anything just now. Keep this page open and try again shortly.")
            return _refuse(request, 503, _("Something went wrong on the server"), advice)
        return response

    return middleware


def _refuse(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        response = HttpResponse(advice, "text/plain; charset=utf-8", status)
    else:
        response = plainly(status, title, advice)
    response["Cache-Control"] = "no-store"
    return response
