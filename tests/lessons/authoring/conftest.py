import pytest

from lessons.authoring.courses import add_lesson, start_course


@pytest.fixture
def lesson(client, teacher, jobs_at_once):
    """An unpublished lesson in a public course, whose author is logged in."""
    client.force_login(teacher)
    return add_lesson(start_course(teacher, "Erdkunde", audience="public"), "Europa")
