import pytest

from tests.factories import GroupFactory


@pytest.fixture
def group(teacher, student):
    return GroupFactory(teachers=[teacher], students=[student])
