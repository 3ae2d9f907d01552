import pytest

from tests.lernblatt.classroom.gradebook.classes import TWO_TABLES, Class


@pytest.fixture
def a_class(teacher, make_lesson):
    return Class(teacher, make_lesson(TWO_TABLES))
