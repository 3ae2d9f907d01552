"""Keeps the database's copy of the bundled courses up to date."""

import logging
from pathlib import Path

from django.utils.text import slugify

from lessons.catalog.folders import publish_folder
from lessons.catalog.models import Course
from lessons.catalog.revisions import free_slug
from lessons.format.course import COURSE_FILE, CourseFiles, bundled_folders
from lessons.format.problems import Problem, SourceError

logger = logging.getLogger(__name__)


def load_bundled_courses() -> None:
    # A watched course is on show only while its folder is being watched.
    Course.objects.exclude(watched="").update(audience=Course.Audience.AUTHORS)
    for folder in bundled_folders():
        for name, problems in load_folder(folder).items():
            logger.error("%s was not loaded: %s", folder / name, SourceError(problems))


def load_folder(folder: Path) -> dict[str, list[Problem]]:
    """Publishes what has changed, for the audience that `course.md` names. Returns the mistakes by file."""
    files, slug = CourseFiles.from_folder(folder), slugify(folder.name)[:60] or "course"
    course = Course.objects.filter(bundled=True, slug__regex=rf"^{slug}(-[0-9]+)?$").order_by("pk").first()
    course = course or Course(slug=free_slug(Course, slug), bundled=True)
    try:
        course.audience = files.about.audience
    except SourceError as error:
        return {COURSE_FILE: error.problems}
    return publish_folder(course, files)
