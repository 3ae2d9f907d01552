"""The administrator's pages, and the one that a platform calls to register itself."""

from typing import cast

from csp.decorators import csp_replace
from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_GET, require_POST

from lernblatt.accounts.access import UserRequest, administrator_required
from lernblatt.accounts.log import log
from lernblatt.accounts.models import User
from lernblatt.addresses import is_local
from lernblatt.lti.addresses import ToolAddresses
from lernblatt.lti.forms import PlatformForm
from lernblatt.lti.models import Platform
from lernblatt.lti.origins import origin_of
from lernblatt.lti.protocol.failures import CallFailed, calling
from lernblatt.lti.protocol.keys import tool_key
from lernblatt.lti.protocol.registration import Registering, issue_registration_link, take_registration_link
from lessons.form_errors import error_text


@administrator_required
def platforms(request: UserRequest, registration_url: str = "") -> HttpResponse:
    context = {
        "registered": Platform.objects.annotate(courses=Count("contexts")).order_by("name", "pk"),
        "registration_url": registration_url,
        "local": is_local(ToolAddresses.of(request).site),
    }
    return render(request, "lernblatt/lti/platforms.html", context)


@require_POST
@administrator_required
def invite(request: UserRequest) -> HttpResponse:
    path = reverse("lti:register", args=[issue_registration_link()])
    return platforms(request, ToolAddresses.of(request).site + path)


@administrator_required
def edit(request: UserRequest, platform_id: int | None = None) -> HttpResponse:
    platform = None if platform_id is None else get_object_or_404(Platform, pk=platform_id)
    # A platform may fetch the key set as soon as its address is entered there.
    tool_key()
    form = PlatformForm(request.POST or None, instance=platform)
    if not form.is_valid():
        return render(request, "lernblatt/lti/platform.html", {"form": form, "tool": ToolAddresses.of(request)})
    _save(form, by=request.user)
    messages.success(request, _("The learning platform is saved."))
    return redirect("lti:platforms")


@require_POST
@administrator_required
def remove(request: UserRequest, platform_id: int) -> HttpResponse:
    platform = get_object_or_404(Platform, pk=platform_id)
    platform.delete()
    log(gettext_noop("Removed a learning platform"), by=request.user, detail=platform.issuer)
    return redirect("lti:platforms")


@require_GET
def register(request: HttpRequest, secret: str) -> HttpResponseBase:
    configuration_url = request.GET.get("openid_configuration", "")
    if not origin_of(configuration_url):
        return _registered(request, _("Paste this address into your learning platform. It does nothing in a browser."))
    if not (link := take_registration_link(secret)):
        return _registered(request, _("This address has been used or has expired. Make a new one in Lernblatt."))
    registering = Registering(ToolAddresses.of(request), configuration_url, request.GET.get("registration_token", ""))
    try:
        with calling():
            form = cast(PlatformForm, registering.register())
        problem = error_text(form)
    except CallFailed as failure:
        advice = _("Try again, or register the platform with the form.")
        problem = f"{failure.problem.label} {advice}"
    if not problem:
        _save(form, by=None)
        return _registered(request, "")
    link.save()
    # The platform shows this page in a frame before it is registered. The valid secret vouches for it.
    may_frame = csp_replace({"frame-ancestors": [origin_of(configuration_url)]})
    return may_frame(lambda request: _registered(request, problem))(request)


def _registered(request: HttpRequest, problem: str) -> HttpResponse:
    response = render(request, "lernblatt/lti/registered.html", {"problem": problem}, status=400 if problem else 200)
    # The page tells the window that opened it when it is done.
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"
    return response


def _save(form: PlatformForm, *, by: User | None) -> None:
    log(gettext_noop("Saved a learning platform"), by=by, detail=form.save().issuer)
