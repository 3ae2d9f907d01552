"""The step from the preview to accounts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.core import signing
from django.db import transaction

from lernblatt.accounts.models import User
from lernblatt.classroom.groups.enrolment import NewStudent, create_students
from lernblatt.classroom.groups.models import Group, Membership
from lernblatt.classroom.groups.sheets import issue_sheet
from lernblatt.classroom.rosters.matching import Match, match_people
from lernblatt.classroom.rosters.reading.results import Person


@dataclass(frozen=True)
class Preview:
    """Travels in the page's form, so that the server keeps nothing of a list that is not imported."""

    people: list[Person]
    shown_at: datetime

    def seal(self, group: Group) -> str:
        return signing.dumps([self.people, self.shown_at.isoformat()], salt=f"roster {group.pk}", compress=True)

    @classmethod
    def unseal(cls, sealed: str, group: Group) -> "Preview":
        people, shown_at = signing.loads(sealed, salt=f"roster {group.pk}", max_age=timedelta(days=1))
        return cls([Person(*person) for person in people], datetime.fromisoformat(shown_at))


@transaction.atomic
def import_people(group: Group, preview: Preview) -> str | None:
    """Adds whoever is missing. Returns the path of their login slips, if anybody needs one."""
    # The second request of a double click waits here, and then finds everybody in the group.
    Group.objects.select_for_update().get(pk=group.pk)
    matches = match_people(group, preview.people)
    Membership.objects.bulk_create(match.membership for match in matches if match.membership and match.returns)
    _fill_in_ids(matches)
    # The browser shows only the answer to that second request, so it must lead to the slips as well.
    just_added = _added_since(preview.shown_at, group, matches)
    added = create_students(group, [NewStudent(*match.person) for match in matches if not match.membership])
    # Whoever comes back keeps their password, or the slip that they have.
    return issue_sheet(group, just_added + added) if just_added or added else None


def _fill_in_ids(matches: list[Match]) -> None:
    changed = []
    for match in matches:
        if (member := match.membership) and match.is_certain:
            ids = member.external_login or match.person.login, member.external_id or match.person.number
            if ids != (member.external_login, member.external_id):
                member.external_login, member.external_id = ids
                changed.append(member)
    Membership.objects.bulk_update(changed, ["external_login", "external_id"], batch_size=200)


def _added_since(moment: datetime, group: Group, matches: list[Match]) -> list[User]:
    listed = {match.membership.student_id for match in matches if match.membership}
    recent = User.objects.filter(origin__group=group, created_at__gte=moment, last_login=None).order_by("pk")
    return [student for student in recent if student.pk in listed and not student.has_usable_password()]
