"""What a valid launch brings about."""

from dataclasses import dataclass

from lernblatt.accounts.models import User
from lernblatt.lti.jobs import fill_group_soon, send_marks_soon
from lernblatt.lti.links import context_of, current_link, known_link
from lernblatt.lti.models import Context, Link, Platform
from lernblatt.lti.people import admit
from lernblatt.lti.protocol.claims import Claims
from lernblatt.lti.refusals import Cause, Refusal


@dataclass(frozen=True)
class Arrival:
    user: User
    context: Context
    # None while a lesson is still to be chosen.
    link: Link | None


def arrive(platform: Platform, claims: Claims) -> Arrival:
    if not claims.course:
        raise Refusal(Cause.NO_COURSE)
    link = known_link(platform, claims, claims.course)
    context = context_of(platform, claims, claims.course, link)
    [user] = admit(context, [claims])
    fill_group_soon(context)
    if claims.picks_content or not claims.activity:
        return Arrival(user, context, None)
    link = current_link(context, claims, claims.activity, link, user)
    # Catches what changes a mark without touching any points, such as a task more in the lesson.
    if link and claims.teaches and link.assignment.graded:
        send_marks_soon(link.assignment.scope)
    return Arrival(user, context, link)
