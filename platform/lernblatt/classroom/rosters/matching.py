"""Who on a list is already in the group."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from lernblatt.classroom.groups.models import Group, Membership
from lernblatt.classroom.rosters.reading.results import Person


@dataclass
class Match:
    person: Person
    membership: Membership | None = None
    # Namesakes are only counted, which does not tell who is who.
    is_certain: bool = True
    has_namesake_in_group: bool = False


def match_people(group: Group, people: Sequence[Person]) -> list[Match]:
    """By login name, then by id, then by name. Each member stands for one person of the list at most."""
    members = [(_as_person(member), member) for member in group.memberships.select_related("student").order_by("pk")]
    matches = [Match(person) for person in people]
    for kind in ("login", "number"):
        by_id = {getattr(known, kind).casefold(): member for known, member in members if getattr(known, kind)}
        for match in matches:
            match.membership = match.membership or by_id.pop(getattr(match.person, kind).casefold(), None)
        taken = {match.membership for match in matches}
        members = [(known, member) for known, member in members if member not in taken]
    _match_by_name([match for match in matches if not match.membership], members)
    return matches


def _match_by_name(matches: list[Match], members: list[tuple[Person, Membership]]) -> None:
    # Somebody with another id of the same kind is somebody else, so members are sorted by the kinds that they have.
    namesakes: dict[str, dict[tuple[bool, bool], list[Membership]]] = defaultdict(lambda: defaultdict(list))
    for known, member in members:
        namesakes[_name(known)][bool(known.login), bool(known.number)].append(member)
    in_group = Counter(_name(known) for known, _member in members)
    on_list = Counter(_name(match.person) for match in matches)
    for match in sorted(matches, key=lambda match: not (match.person.login or match.person.number)):
        person, name = match.person, _name(match.person)
        match.is_certain = in_group[name] == on_list[name] == 1
        for (has_login, has_number), candidates in namesakes[name].items():
            if candidates and not (has_login and person.login) and not (has_number and person.number):
                match.membership = candidates.pop()
                break
        else:
            match.has_namesake_in_group = in_group[name] > 0


def _as_person(member: Membership) -> Person:
    return Person(member.student.given_name, member.student.family_name, member.external_login, member.external_id)


def _name(person: Person) -> str:
    return f"{person.given} {person.family}".casefold().replace("’", "'")
