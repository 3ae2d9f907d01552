"""Files become a course's manuscripts. Readers see them once they are published."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from django.db import transaction

from lessons.authoring.courses import start_course
from lessons.authoring.limits import check_length
from lessons.authoring.manuscripts import replace_manuscript
from lessons.authoring.refusal import Refusal
from lessons.catalog.folders import as_typed, store_course
from lessons.catalog.models import Course
from lessons.format.course import COURSE_FILE, CourseFiles
from lessons.format.front_matter import read_front_matter, split_front_matter
from lessons.format.problems import SourceError
from lessons.format.sheet import About
from lessons.translation import translate

T = TypeVar("T")


def import_course(contents: Mapping[str, bytes], author: Any, into: Course | None = None) -> Course:
    """A lesson with mistakes is imported all the same, since the editor is where to mend them."""
    folder = CourseFiles(contents)
    about = _from_file(COURSE_FILE, lambda name: folder.about)
    sources = {name: as_typed(_from_file(f"{name}.md", folder.text)) for name in about.lessons}
    for name, source in sources.items():
        check_length(source, prefix=f"{name}.md: ")
    with transaction.atomic():
        for lesson in store_course(course := into or start_course(author, about.title), folder):
            replace_manuscript(lesson, sources[lesson.name])
            with suppress(SourceError):
                title = read_front_matter(About, split_front_matter(sources[lesson.name])[0]).title
                course.lessons.filter(pk=lesson.pk, digest="").update(title=title)
    return course


def _from_file(name: str, read: Callable[[str], T]) -> T:
    try:
        return read(name)
    except SourceError as error:
        located = (f"{name}:{problem.line}: {translate(problem.message)}" for problem in error.problems)
        raise Refusal("\n".join(located)) from None
