"""The way from a platform's course into a lesson."""

from urllib.parse import urlencode

from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from lernblatt.classroom.assignments.overview import lesson_url
from lernblatt.lti.addresses import ToolAddresses
from lernblatt.lti.arrival import Arrival, arrive
from lernblatt.lti.frames import FRAME_COOKIE, PLAIN_COOKIE
from lernblatt.lti.protocol.claims import Claims
from lernblatt.lti.protocol.keys import tool_key_set
from lernblatt.lti.protocol.launch import checked_launch
from lernblatt.lti.protocol.login import registrations_of, send_for_proof
from lernblatt.lti.refusals import Cause, Refusal, explains_refusals
from lernblatt.lti.views.choosing import choosing_url

LOGIN_PARAMETERS = ["iss", "client_id", "login_hint", "lti_message_hint", "target_link_uri", "lti_deployment_id"]


def key_set(request: HttpRequest) -> HttpResponse:
    return JsonResponse(tool_key_set())


@explains_refusals
def login(request: HttpRequest) -> HttpResponse:
    sent = request.POST or request.GET
    asked = {name: sent[name] for name in LOGIN_PARAMETERS if sent.get(name)}
    if not {"iss", "login_hint"} <= asked.keys():
        raise Refusal(Cause.MALFORMED)
    in_own_window = request.headers.get("Sec-Fetch-Dest") == "document"
    if not (in_own_window or PLAIN_COOKIE in request.COOKIES or FRAME_COOKIE in request.COOKIES):
        return _try_cookies(request, f"{request.path}?{urlencode(asked)}")
    for platform in registrations_of(asked["iss"]):
        if asked.get("client_id") in (None, platform.client_id):
            return send_for_proof(request, platform, ToolAddresses.of(request).launch)
    raise Refusal(Cause.AUDIENCE)


def _try_cookies(request: HttpRequest, url: str) -> HttpResponse:
    """An ordinary cookie, then a partitioned one. This comes first, as Moodle answers only once for each click."""
    next_cookie = {None: PLAIN_COOKIE, PLAIN_COOKIE: FRAME_COOKIE}.get(request.GET.get("tried"))
    if not next_cookie:
        return render(request, "lernblatt/lti/new_window.html", {"url": url})
    response = HttpResponseRedirect(f"{url}&tried={next_cookie}")
    response.set_cookie(next_cookie, "1", secure=request.is_secure(), httponly=True, samesite="Lax")
    return response


@sensitive_post_parameters()
@require_POST
@explains_refusals
def launch(request: HttpRequest) -> HttpResponse:
    platform, claims = checked_launch(request)
    # One transaction, so that a class that arrives at once waits for the disk less often.
    with transaction.atomic():
        arrival = arrive(platform, claims)
        auth.login(request, arrival.user)
    # A new token would stop a lesson that is open in another tab from saving.
    request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
    return _onward(arrival, claims)


def _onward(arrival: Arrival, claims: Claims) -> HttpResponse:
    if not arrival.link:
        if not claims.teaches:
            raise Refusal(Cause.NOT_TEACHING if claims.picks_content else Cause.NO_LESSON)
        return HttpResponseRedirect(choosing_url(arrival.context, claims))
    assignment = arrival.link.assignment
    if claims.teaches:
        return redirect("lti:link", assignment.pk)
    if not assignment.has_opened(timezone.now()):
        raise Refusal(Cause.NOT_OPEN, date_format(timezone.localtime(assignment.opens_at), "DATETIME_FORMAT"))
    return HttpResponseRedirect(lesson_url(assignment))
