import pytest
from hypothesis import settings as hypothesis

from tests.factories import AdministratorFactory, StudentFactory, TeacherFactory

hypothesis.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
hypothesis.load_profile("seeded")


@pytest.fixture
def student(db):
    return StudentFactory()


@pytest.fixture
def teacher(db):
    return TeacherFactory()


@pytest.fixture
def administrator(db):
    return AdministratorFactory()
