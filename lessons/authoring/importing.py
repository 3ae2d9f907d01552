"""Files become a course's manuscripts. Readers see them once they are published."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from django.db import transaction

from lessons.authoring.courses import start_course
from lessons.authoring.limits import check_length
from lessons.authoring.manuscripts import replace_manuscript
from lessons.authoring.refusal import Refusal
from lessons.catalog.folders import store_course
from lessons.catalog.models import Course
from lessons.catalog.problems import located
from lessons.catalog.sources import about_of, as_typed
from lessons.format.course import COURSE_FILE, CourseFiles
from lessons.format.problems import SourceError


def import_course(contents: Mapping[str, bytes], author: Any, into: Course | None = None) -> Course:
    """A lesson with mistakes is imported all the same, since the editor is where to mend them."""
    folder = CourseFiles(contents)
    with _reading(COURSE_FILE):
        about = folder.about
    sources = {name: _source(folder, f"{name}.md") for name in about.lessons}
    with transaction.atomic():
        course = into or start_course(author, about.title)
        for lesson in store_course(course, folder):
            replace_manuscript(lesson, sources[lesson.name])
            with suppress(SourceError):
                course.lessons.filter(pk=lesson.pk, digest="").update(title=about_of(sources[lesson.name]).title)
    return course


def _source(folder: CourseFiles, name: str) -> str:
    with _reading(name):
        source = as_typed(folder.text(name))
    check_length(source, prefix=f"{name}: ")
    return source


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except SourceError as error:
        raise Refusal("\n".join(located(name, error.problems))) from None
