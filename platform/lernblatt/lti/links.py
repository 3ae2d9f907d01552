"""A platform's courses as groups, and their activities as assignments."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import BigIntegerField, CharField

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Showing
from lernblatt.classroom.groups.models import Group
from lernblatt.lti.choices import PARAMETER, Choice
from lernblatt.lti.models import Context, Link, Platform
from lernblatt.lti.protocol.claims import Claims, Place
from lessons.prepared import Prepared, Slot

_links = Prepared(
    lambda: Link.objects.select_related("context__group", "assignment__lesson").filter(
        context__platform=Slot("platform", BigIntegerField()),
        context__deployment=Slot("deployment", CharField()),
        context__external_id=Slot("course", CharField()),
        external_id=Slot("activity", CharField()),
    )
)


def known_link(platform: Platform, claims: Claims, course: Place) -> Link | None:
    """With its course, in the one query that most launches need."""
    if not claims.activity:
        return None
    found = _links(platform=platform.pk, deployment=claims.deployment, course=course.id, activity=claims.activity.id)
    return found[0] if found else None


def context_of(platform: Platform, claims: Claims, course: Place, link: Link | None) -> Context:
    """A course that was copied in the platform has a new id, and so gets a group of its own."""
    key = {"platform": platform, "deployment": claims.deployment, "external_id": course.id}
    context = link.context if link else Context.objects.select_related("group").filter(**key).first()
    members_url = claims.members.context_memberships_url
    if not context:
        try:
            with transaction.atomic():
                group = Group.objects.create(name=(course.title or course.label or course.id)[:100])
                context = Context.objects.create(group=group, members_url=members_url, **key)
        except IntegrityError:
            context = Context.objects.get(**key)
    if members_url and members_url != context.members_url:
        context.members_url = members_url
        context.save(update_fields=["members_url"])
    context.platform = platform
    return context


def current_link(context: Context, claims: Claims, activity: Place, link: Link | None, by: User) -> Link | None:
    """The activity's link, made or renewed from the choice that the launch carries. None if there is neither."""
    signed, endpoint = str(claims.custom.get(PARAMETER, "")), claims.grades.model_dump(exclude_defaults=True)
    if (not link or link.choice != signed) and (choice := Choice.read(signed, context.platform, by)):
        return link_activity(context, activity.id, choice, endpoint, by)
    if link and endpoint and (merged := link.endpoint | endpoint) != link.endpoint:
        link.endpoint = merged
        link.save(update_fields=["endpoint"])
    return link


@transaction.atomic
def link_activity(context: Context, activity_id: str, choice: Choice, endpoint: dict[str, Any], by: User) -> Link:
    """If the activity opened another lesson before, that assignment stays with its work, but sends no more marks."""
    # A whole class may arrive at a new activity at once.
    Context.objects.select_for_update().get(pk=context.pk)
    signed = choice.signed(context.platform)
    if earlier := context.links.filter(external_id=activity_id).select_related("assignment").first():
        if earlier.choice == signed:
            return earlier
        earlier.delete()
    solutions = Showing.WHEN_RELEASED if choice.graded else Showing.AT_ONCE
    [assignment] = assign([choice.lesson], [context.group], by, graded=choice.graded, solutions=solutions, linked=True)
    return context.links.create(external_id=activity_id, assignment=assignment, choice=signed, endpoint=endpoint)
