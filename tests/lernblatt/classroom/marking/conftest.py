import pytest

from tests.factories import GroupFactory, StudentFactory
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.classroom.marking.classes import assigned


@pytest.fixture
def pupils(db):
    names = [("Ada", "Adler"), ("Ben", "Bauer"), ("Cem", "Celik"), ("Dana", "Dorn")]
    return [StudentFactory(given_name=given, family_name=family) for given, family in names]


@pytest.fixture
def group(teacher, pupils):
    return GroupFactory(teachers=[teacher], students=pupils)


@pytest.fixture
def assignment(make_lesson, group):
    return assigned(make_lesson(), group)


@pytest.fixture
def desk(teacher):
    """The teacher's browser."""
    return logged_in(teacher)
