from lernblatt.classroom.rosters.matching import match_people
from lernblatt.classroom.rosters.reading.results import Person
from tests.factories import GroupFactory, MembershipFactory


def member(group, **ids):
    return MembershipFactory(group=group, student__given_name="Lukas", student__family_name="Müller", **ids)


def found(group, *people):
    return [match.membership for match in match_people(group, people)]


def test_namesakes_are_counted_and_only_within_the_group(db):
    group = GroupFactory()
    ours, _theirs = member(group), member(GroupFactory())

    assert found(group, Person("Lukas", "MÜLLER"), Person("Lukas", "Müller")) == [ours, None]


def test_the_id_finds_somebody_whose_name_has_changed(db):
    group = GroupFactory()
    by_login, by_number = member(group, external_login="lm"), member(group, external_id="007")

    assert found(group, Person("Lukas", "Alt", number="007"), Person("Lukas", "Neu", "LM")) == [by_number, by_login]


def test_a_namesake_with_another_id_is_somebody_else_and_is_pointed_out(db):
    group = GroupFactory()
    member(group, external_login="lm")

    [match] = match_people(group, [Person("Lukas", "Müller", "lm2")])

    assert (match.membership, match.has_namesake_in_group) == (None, True)


def test_a_list_without_ids_finds_those_who_came_with_one(db):
    group = GroupFactory()
    known = member(group, external_login="lm")

    assert found(group, Person("Lukas", "Müller")) == [known]
