"""A teacher's choice of lesson. The platform stores it with the activity, where it can be edited, so it is signed."""

from dataclasses import dataclass
from typing import Any, cast

from django.core import signing
from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.forms.choices import assignable_lessons
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.scheme import scheme_of
from lernblatt.lti.models import Context, Platform
from lernblatt.lti.protocol.keys import signing_registration
from lessons.catalog.models import Lesson

PARAMETER = "lernblatt"


@dataclass(frozen=True)
class Choice:
    lesson: Lesson
    graded: bool

    def signed(self, platform: Platform) -> str:
        return _signer(platform).sign(f"{self.lesson.pk}.{self.graded:d}")

    @classmethod
    def read(cls, signed: str, platform: Platform, user: User) -> "Choice | None":
        """None for a choice that was edited, or whose lesson is no longer shared."""
        try:
            lesson_id, graded = _signer(platform).unsign(signed).split(".")
        except signing.BadSignature:
            return None
        lesson = assignable_lessons(user).filter(pk=lesson_id).first()
        return cls(lesson, graded == "1") if lesson else None


def deep_link_answer(context: Context, asked: dict[str, Any], choices: list[Choice], launch_url: str) -> str:
    """The signed message that makes the platform add an activity for each choice."""
    resources = []
    for choice in choices:
        resource = DeepLinkResource().set_title(choice.lesson.title).set_url(launch_url)
        resource.set_custom_params({PARAMETER: choice.signed(context.platform)})
        # Practice gets no column in the platform's gradebook, where it would count towards the total.
        points = scheme_of(Assignment(lesson=choice.lesson, graded=True)).required
        if choice.graded and points:
            resource.set_lineitem(LineItem().set_score_maximum(float(points)).set_label(choice.lesson.title))
        resources.append(resource)
    deep_link = DeepLink(signing_registration(context.platform), context.deployment, cast(Any, asked))
    return deep_link.get_response_jwt(resources)


def _signer(platform: Platform) -> signing.Signer:
    # Not bound to a course, so that it survives the copying of one.
    return signing.Signer(salt=f"lti choice {platform.issuer}")
