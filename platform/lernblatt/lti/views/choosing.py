"""A teacher picks lessons: by deep linking, or for an activity that arrives without one."""

from datetime import timedelta
from typing import Any

from csp.decorators import csp_update
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from lernblatt.accounts.access import UserRequest
from lernblatt.lti.addresses import ToolAddresses
from lernblatt.lti.choices import Choice, deep_link_answer
from lernblatt.lti.forms import ChoiceForm
from lernblatt.lti.links import link_activity
from lernblatt.lti.models import Context
from lernblatt.lti.origins import origin_of
from lernblatt.lti.protocol.claims import Claims
from lernblatt.lti.refusals import Cause, Refusal, explains_refusals

TIME_TO_CHOOSE = timedelta(hours=2)


def choosing_url(context: Context, claims: Claims) -> str:
    """What the launch asked for travels in the address, so that two open tabs do not get in each other's way."""
    ticket: dict[str, Any]
    if claims.activity and not claims.picks_content:
        ticket = {"activity": claims.activity.id, "endpoint": claims.grades.model_dump(exclude_defaults=True)}
    else:
        ticket = {name: claims.deep_linking.get(name) for name in ("deep_link_return_url", "accept_multiple", "data")}
        if origin_of(back := str(ticket["deep_link_return_url"])) not in context.platform.origins:
            raise Refusal(Cause.RETURN_ADDRESS, back)
    signed = signing.dumps(ticket, salt=f"lti choosing {context.pk}", compress=True)
    return reverse("lti:choose", args=[context.group_id], query={"ticket": signed})


@login_required
@explains_refusals
def choose(request: UserRequest, group_id: int) -> HttpResponseBase:
    context = get_object_or_404(Context.objects.filter(group__teachers=request.user), group=group_id)
    try:
        ticket = signing.loads(request.GET.get("ticket", ""), salt=f"lti choosing {context.pk}", max_age=TIME_TO_CHOOSE)
    except signing.BadSignature as error:
        raise Refusal(Cause.STALE_CHOICE) from error
    several = ticket.get("accept_multiple") in (True, "true")
    form = ChoiceForm(request.POST or None, teacher=request.user, several=several)
    if not form.is_valid():
        return render(request, "lernblatt/lti/choose.html", {"form": form, "group": context.group})
    choices = [Choice(lesson, form.cleaned_data["graded"]) for lesson in form.cleaned_data["lessons"]]
    if "activity" in ticket:
        link = link_activity(context, ticket["activity"], choices[0], ticket["endpoint"], request.user)
        return redirect("lti:link", link.assignment_id)
    return _return_to_platform(request, context, ticket, choices)


def _return_to_platform(
    request: UserRequest, context: Context, asked: dict[str, Any], choices: list[Choice]
) -> HttpResponseBase:
    answer = deep_link_answer(context, asked, choices, ToolAddresses.of(request).launch)
    page = {"url": asked["deep_link_return_url"], "answer": answer, "platform": context.platform}
    may_post_there = csp_update({"form-action": sorted(context.platform.origins)})
    return may_post_there(lambda request: render(request, "lernblatt/lti/chosen.html", page))(request)
