"""Keeps the database's copy of the bundled courses up to date."""

import logging
from pathlib import Path

from django.db.models import Q
from django.utils.text import slugify

from lessons.catalog.folders import publish_folder
from lessons.catalog.models import Course
from lessons.format.course import COURSE_FILE, CourseFiles, bundled_folders
from lessons.format.problems import Problem, SourceError

logger = logging.getLogger(__name__)


def load_bundled_courses() -> None:
    for folder in bundled_folders():
        for name, problems in load_folder(folder).items():
            logger.error("%s was not loaded: %s", folder / name, SourceError(problems))


def load_folder(folder: Path) -> dict[str, list[Problem]]:
    """Publishes what has changed, for the audience that `course.md` names. Returns the mistakes by file."""
    files = CourseFiles.from_folder(folder)
    try:
        about = files.about
    except SourceError as error:
        return {COURSE_FILE: error.problems}
    course = _course_of(slugify(folder.name)[:60] or "course", about.title)
    course.audience = about.audience
    return publish_folder(course, files)


def _course_of(slug: str, title: str) -> Course:
    # For when an author's course had the address first. No title or folder name gives two hyphens in a row.
    aside = f"{slug}--loaded"
    # Version 0.1.0 stored such a course with a number. Its title tells it from that of a folder `name-2`.
    own = Q(slug__in=[slug, aside]) | Q(slug__regex=rf"^{slug}-[0-9]+$", title=title)
    known = Course.objects.filter(own, bundled=True).order_by("pk").first()
    return known or Course(slug=aside if Course.objects.filter(slug=slug).exists() else slug, bundled=True)
