"""Puts a course's files into the database."""

from collections.abc import Iterator

from django.db import transaction

from lessons.catalog.files import delete_unused_files, store_files, stored_files
from lessons.catalog.ids import with_lasting_ids
from lessons.catalog.models import Course, Lesson
from lessons.catalog.recounting import start_recount
from lessons.catalog.revisions import add_revision
from lessons.catalog.sheets import digest_of
from lessons.catalog.slugs import free_slug
from lessons.catalog.sources import as_typed
from lessons.format.course import COURSE_FILE, CourseFiles
from lessons.format.problems import Problem, SourceError
from lessons.format.sheet import compile_sheet


def store_course(course: Course, folder: CourseFiles) -> list[Lesson]:
    """Stores all but the lessons' text. A lesson that has left the folder is retired, since work may refer to it."""
    about, data = folder.about, folder.data
    before = course.digests
    course.title, course.summary, course.lang = about.title, about.summary, about.lang[:12]
    course.files = store_files(data)
    course.originals = store_files({name: folder.contents[name] for name in folder.contents if name not in data})
    course.save()
    delete_unused_files(before - course.digests)
    course.lessons.exclude(name__in=about.lessons).update(retired=True)
    return [
        course.lessons.update_or_create(
            name=name,
            defaults={"position": position, "retired": False},
            create_defaults={"position": position, "slug": free_slug(Lesson, name)},
        )[0]
        for position, name in enumerate(dict.fromkeys(about.lessons))
    ]


def publish_folder(course: Course, folder: CourseFiles) -> dict[str, list[Problem]]:
    """Publishes each lesson that has changed and compiles, and returns the other files' mistakes."""
    try:
        with transaction.atomic():
            return dict(_publish_lessons(store_course(course, folder), folder))
    except SourceError as error:
        return {COURSE_FILE: error.problems}


def _publish_lessons(lessons: list[Lesson], folder: CourseFiles) -> Iterator[tuple[str, list[Problem]]]:
    for lesson in lessons:
        name = f"{lesson.name}.md"
        try:
            _publish(lesson, with_lasting_ids(as_typed(folder.text(name)), lesson))
        except SourceError as error:
            yield name, error.problems


def _publish(lesson: Lesson, source: str) -> None:
    """Raises SourceError if the source is new and does not compile."""
    files = lesson.course.files
    if digest_of(source, files) != lesson.digest:
        compile_sheet(source, stored_files(files))
        add_revision(lesson, source, files)
        start_recount(lesson)
