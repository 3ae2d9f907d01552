"""Filling a group from its course's member list."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from pylti1p3.names_roles import NamesRolesProvisioningService

from lernblatt.accounts.models import User
from lernblatt.lti.models import Context, Problem
from lernblatt.lti.people import admit
from lernblatt.lti.protocol.calls import Connector, PlatformSession
from lernblatt.lti.protocol.claims import Person
from lernblatt.lti.protocol.failures import CallFailed

MOST_MEMBERS = 5000
MOST_PAGES = 500


def read_members(context: Context) -> None:
    """Raises CallFailed, and then changes nothing: half a list would remove the other half."""
    began = timezone.now()
    with PlatformSession(context.platform.origins) as session:
        connector = Connector(context.platform, session)
        service = NamesRolesProvisioningService(connector, {"context_memberships_url": context.members_url})
        listed = connector.call(lambda: _all_pages(service, context.members_url))
    with transaction.atomic():
        staying = admit(context, [person for person in listed if person.status.lower() in ("active", "")])
        _remove_others(context, staying, began)


def _all_pages(service: NamesRolesProvisioningService, first: str) -> list[Person]:
    """The library's own loop would follow a circle of pages for ever."""
    people: dict[str, Person] = {}
    url: str | None = first
    seen: set[str] = set()
    while url and url not in seen and len(seen) < MOST_PAGES:
        seen.add(url)
        rows, url = service.get_members_page(url)
        people.update((person.subject, person) for person in map(Person.model_validate, rows))
        if len(people) > MOST_MEMBERS:
            raise CallFailed(Problem.TOO_MANY)
    # Somebody launched from this course, so it cannot be empty.
    if url or not people:
        raise CallFailed(Problem.GARBLED)
    return list(people.values())


def _remove_others(context: Context, staying: list[User], listed_at: datetime) -> None:
    """Their work stays. So do local accounts that a teacher added, and whoever has launched since the list was made."""
    group, stay = context.group, {account.pk for account in staying}
    theirs = User.objects.filter(identity__issuer=context.platform.issuer)
    theirs = theirs.filter(Q(last_login=None) | Q(last_login__lt=listed_at))
    students = set(theirs.filter(memberships__group=group).values_list("pk", flat=True))
    teachers = set(theirs.filter(taught_groups=group).values_list("pk", flat=True))
    group.memberships.filter(student__in=students - stay).delete()
    group.teachers.remove(*(teachers - stay))
