"""A folder as a course that follows every save, for `serve --watch`."""

import hashlib
import sys
from collections.abc import Iterator
from pathlib import Path
from threading import Event

from django.db import DatabaseError, connection
from django.urls import reverse
from django.utils.translation import gettext as _

from lessons.catalog.folders import publish_folder
from lessons.catalog.models import Course
from lessons.catalog.problems import located
from lessons.catalog.slugs import free_slug, slug_from
from lessons.format.course import COURSE_FILE, CourseFiles
from lessons.format.problems import SourceError


def watch_course(path: Path, stop: Event) -> None:
    """Blocks until `stop` is set. A lesson with a mistake stays as it last compiled."""
    from watchfiles import watch  # On first use: most servers watch nothing.

    folder, loaded = path.resolve(), False
    # The first load waits until the watcher runs, so that no save falls between the two.
    for changes in watch(folder, stop_event=stop, rust_timeout=200, yield_on_timeout=True, raise_interrupt=False):
        if loaded and not changes:
            continue
        loaded = True
        try:
            print(*load_watched(folder), sep="\n", flush=True)
        except (OSError, KeyError, DatabaseError) as error:  # An editor may be replacing a file just now.
            print(_("The course was not loaded: %(cause)s") % {"cause": error}, file=sys.stderr, flush=True)
        finally:
            connection.close()


def load_watched(folder: Path) -> Iterator[str]:
    """Yields lines for the author. The course is known by its folder, so it never replaces another one."""
    files = CourseFiles.from_folder(folder)
    try:
        is_public = files.about.audience == "public"
    except SourceError as error:
        yield from located(folder / COURSE_FILE, error.problems)
        return
    course = Course.objects.filter(watched=_key(folder)).first()
    course = course or Course(watched=_key(folder), slug=free_slug(Course, slug_from(folder.name, "course")))
    # It has no authors on the site, so whoever writes it reads it as a teacher.
    course.audience = Course.Audience.PUBLIC if is_public else Course.Audience.TEACHERS
    mistakes = publish_folder(course, files)
    for name, problems in mistakes.items():
        yield from located(folder / name, problems)
    if not mistakes:
        for lesson in course.lessons.filter(retired=False):
            yield f"{lesson.title}: {reverse('lessons:lesson', args=[lesson.slug])}"


def hide_unwatched(watched: Path | None) -> list[str]:
    """A course is on show only while its folder is watched. Returns a line for each that leaves the lists now."""
    shown = Course.objects.exclude(audience=Course.Audience.AUTHORS)
    left = shown.exclude(watched__in=["", _key(watched.resolve()) if watched else ""])
    news = _(
        "“%(title)s” is hidden, since its folder is no longer watched. Groups keep the lessons that were assigned. "
        "To keep the course on the site, use `lernblatt importcourse`."
    )
    lines = [news % {"title": course.title} for course in left]
    left.update(audience=Course.Audience.AUTHORS)
    return lines


def _key(folder: Path) -> str:
    return hashlib.sha256(bytes(folder)).hexdigest()
