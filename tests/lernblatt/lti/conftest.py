import pytest

from tests.lernblatt.lti.mock_platform import MockPlatform
from tests.lernblatt.lti.steps import signed_choice, store_tool_key


@pytest.fixture
def unregistered(db):
    store_tool_key()
    with MockPlatform() as mock:
        yield mock


@pytest.fixture
def platform(unregistered):
    unregistered.registered()
    return unregistered


@pytest.fixture
def lesson(make_lesson):
    return make_lesson()


@pytest.fixture
def choice(platform, lesson):
    return signed_choice(platform, lesson)
