"""Who on a list is already in the group."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from lernblatt.classroom.groups.custody import former_students
from lernblatt.classroom.groups.models import Group, Membership
from lernblatt.classroom.rosters.reading.results import Person


@dataclass
class Match:
    person: Person
    membership: Membership | None = None
    # Namesakes are only counted, which does not tell who is who.
    is_certain: bool = True
    has_namesake_in_group: bool = False

    @property
    def returns(self) -> bool:
        """Somebody who was removed has a membership that is not saved yet."""
        return bool(self.membership and not self.membership.pk)


def match_people(group: Group, people: Sequence[Person]) -> list[Match]:
    """By login name, then by id, then by name. Each member stands for one person of the list at most."""
    present = list(group.memberships.select_related("student").order_by("pk"))
    matches = [Match(person) for person in people]
    present, former = _match_by_id(matches, present), _match_by_id(matches, _former_members(group))
    for members in (present, former):
        _match_by_name([match for match in matches if not match.membership], members)
    return matches


def _former_members(group: Group) -> list[Membership]:
    origins = group.origins.filter(student__in=former_students(group)).select_related("student").order_by("pk")
    return [
        Membership(group=group, student=left.student, external_login=left.external_login, external_id=left.external_id)
        for left in origins
    ]


def _match_by_id(matches: list[Match], members: list[Membership]) -> list[Membership]:
    """Returns the members who are left over."""
    for kind in ("login", "number"):
        by_id = {getattr(_as_person(member), kind).casefold(): member for member in members}
        by_id.pop("", None)
        for match in matches:
            match.membership = match.membership or by_id.pop(getattr(match.person, kind).casefold(), None)
        taken = {match.membership.student_id for match in matches if match.membership}
        members = [member for member in members if member.student_id not in taken]
    return members


def _match_by_name(matches: list[Match], members: list[Membership]) -> None:
    people = [_as_person(member) for member in members]
    # Somebody with another id of the same kind is somebody else, so members are sorted by the kinds that they have.
    namesakes: dict[str, dict[tuple[bool, bool], list[Membership]]] = defaultdict(lambda: defaultdict(list))
    for known, member in zip(people, members, strict=True):
        namesakes[_name(known)][bool(known.login), bool(known.number)].append(member)
    in_group = Counter(map(_name, people))
    on_list = Counter(_name(match.person) for match in matches)
    for match in sorted(matches, key=lambda match: not (match.person.login or match.person.number)):
        person, name = match.person, _name(match.person)
        match.is_certain = in_group[name] == on_list[name] == 1
        for (has_login, has_number), candidates in namesakes[name].items():
            if candidates and not (has_login and person.login) and not (has_number and person.number):
                match.membership = candidates.pop()
                break
        else:
            match.has_namesake_in_group |= in_group[name] > 0


def _as_person(member: Membership) -> Person:
    return Person(member.student.given_name, member.student.family_name, member.external_login, member.external_id)


def _name(person: Person) -> str:
    return f"{person.given} {person.family}".casefold().replace("’", "'")
