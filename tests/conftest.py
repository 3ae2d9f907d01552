import pytest
from hypothesis import settings as hypothesis

from lessons.catalog.bundled import load_bundled_courses
from lessons.catalog.models import Course
from lessons.catalog.revisions import add_revision
from tests.factories import AdministratorFactory, StudentFactory, TeacherFactory
from tests.small_lesson import SMALL_LESSON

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


@pytest.fixture
def course(db):
    """The bundled course. Tests that only need some lesson are quicker with `make_lesson`."""
    load_bundled_courses()
    return Course.objects.get(slug="wiederholen")


@pytest.fixture
def make_lesson(db):
    """Publishes Markdown as a lesson of a public course, or as a new revision if the slug is taken."""

    def publish(body=SMALL_LESSON, slug="probe", public=False):
        course, _ = Course.objects.get_or_create(slug="proben", title="Proben", audience=Course.Audience.PUBLIC)
        lesson, _ = course.lessons.get_or_create(slug=slug, name=slug)
        add_revision(lesson, f"---\ntitle: Lektion {slug}\npublic: {public}\n---\n{body}", {})
        return lesson

    return publish


@pytest.fixture
def jobs_at_once(settings):
    """Runs a job where it is queued, as a site without a worker does."""
    settings.TASKS = {"default": {"BACKEND": "django_tasks.backends.immediate.ImmediateBackend"}}
