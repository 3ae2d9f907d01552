"""A folder as a course that follows every save, for `serve --watch`."""

import hashlib
import sys
from collections.abc import Iterator
from pathlib import Path
from threading import Event

from django.db import DatabaseError, connection
from django.urls import reverse
from django.utils.translation import gettext as _
from watchfiles import watch

from lessons.catalog.folders import publish_folder
from lessons.catalog.ids import id_from
from lessons.catalog.models import Course
from lessons.catalog.revisions import free_slug
from lessons.format.course import CourseFiles
from lessons.translation import translate


def watch_course(path: Path, stop: Event | None = None) -> None:
    """Blocks until `stop` is set. A lesson with a mistake stays as it last compiled."""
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
    key = hashlib.sha256(bytes(folder)).hexdigest()
    course = Course.objects.filter(watched=key).first()
    course = course or Course(watched=key, slug=free_slug(Course, id_from(folder.name, "course")))
    course.audience = Course.Audience.PUBLIC
    mistakes = publish_folder(course, CourseFiles.from_folder(folder))
    for name, problems in mistakes.items():
        yield from (f"{folder / name}:{problem.line}: {translate(problem.message)}" for problem in problems)
    if not mistakes:
        for lesson in course.lessons.filter(retired=False):
            yield f"{lesson.title}: {reverse('lessons:lesson', args=[lesson.slug])}"
