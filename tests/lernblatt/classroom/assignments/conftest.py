import pytest

from lernblatt.classroom.assignments.actions import assign


@pytest.fixture
def lesson(make_lesson):
    return make_lesson()


@pytest.fixture
def give(lesson, group, teacher):
    return lambda to=group, **terms: assign([lesson], [to], teacher, **terms)[0]
