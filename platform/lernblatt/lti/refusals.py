"""Why a launch does not go on, and what to do about it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import wraps
from typing import Any

from django.http import HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext_noop


class Cause(Enum):
    PLATFORM = (
        gettext_noop("This learning platform is not registered"),
        gettext_noop("Lernblatt’s administrator can register it under Administration, Learning platforms."),
    )
    MALFORMED = (
        gettext_noop("The learning platform’s message is incomplete"),
        gettext_noop(
            "Log in to your learning platform and open the activity from there. If this page comes again, its "
            "administrator should check that the tool is set to LTI 1.3."
        ),
    )
    COOKIES = (
        gettext_noop("Your browser has lost the login"),
        gettext_noop("Allow cookies for this site, go back to your course and open the activity again."),
    )
    NONCE = (
        gettext_noop("This login has been used already"),
        gettext_noop("Each login works once. Go back to your course and open the activity again."),
    )
    EXPIRED = (
        gettext_noop("This login has expired"),
        gettext_noop(
            "Go back to your course and open the activity again. If this page comes again, an administrator should "
            "check the clocks of both servers."
        ),
    )
    AUDIENCE = (
        gettext_noop("This login is meant for another tool"),
        gettext_noop("Tell your teacher. Lernblatt’s administrator should compare the client ID with the platform’s."),
    )
    DEPLOYMENT = (
        gettext_noop("This deployment is not registered"),
        gettext_noop(
            "Tell your teacher. Lernblatt’s administrator can add this deployment ID under Administration, "
            "Learning platforms."
        ),
    )
    SIGNATURE = (
        gettext_noop("The learning platform’s signature is not valid"),
        gettext_noop(
            "Open the activity again in a minute. If this page comes again, Lernblatt’s administrator should check "
            "the platform’s public keyset URL."
        ),
    )
    KEYS = (
        gettext_noop("The learning platform’s keys could not be fetched"),
        SIGNATURE[1],
    )
    NO_COURSE = (
        gettext_noop("This activity is in no course"),
        gettext_noop("Add Lernblatt to a course in your learning platform, and open it from there."),
    )
    NOT_TEACHING = (
        gettext_noop("Only the course’s teachers choose lessons"),
        gettext_noop("Ask for the role of a teacher in this course of your learning platform."),
    )
    NO_LESSON = (
        gettext_noop("No lesson has been chosen yet"),
        gettext_noop("Ask your teacher to open this activity and choose a lesson."),
    )
    NOT_OPEN = (
        gettext_noop("This assignment has not opened yet"),
        gettext_noop("Open the activity again from this time on:"),
    )
    STALE_CHOICE = (
        gettext_noop("This choice has expired"),
        gettext_noop("Go back to your course and start choosing again."),
    )
    RETURN_ADDRESS = (
        gettext_noop("The way back leads to an unknown address"),
        gettext_noop("Lernblatt’s administrator should check the platform’s addresses. It named this one:"),
    )


@dataclass(eq=False)
class Refusal(Exception):
    cause: Cause
    detail: str = ""


def explains_refusals(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def explaining(request: Any, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            title, advice = refusal.cause.value
            detail = "".join(filter(str.isprintable, str(refusal.detail)[:255]))
            context = {"title": title, "advice": advice, "detail": detail}
            return render(request, "lernblatt/lti/refused.html", context, status=403)

    return explaining
