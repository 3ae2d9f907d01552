"""Keeps the database's copy of the bundled courses up to date."""

import logging

from lessons.catalog.folders import publish_folder
from lessons.catalog.models import Course
from lessons.catalog.revisions import free_slug
from lessons.format.course import CourseFiles, bundled_folders
from lessons.format.problems import SourceError

logger = logging.getLogger(__name__)


def load_bundled_courses() -> None:
    # A watched course is on show only while its folder is being watched.
    Course.objects.exclude(watched="").update(audience=Course.Audience.AUTHORS)
    for folder in bundled_folders():
        course = Course.objects.filter(bundled=True, slug__regex=rf"^{folder.name}(-[0-9]+)?$").first()
        course = course or Course(slug=free_slug(Course, folder.name), bundled=True, audience=Course.Audience.PUBLIC)
        for name, problems in publish_folder(course, CourseFiles.from_folder(folder)).items():
            logger.error("%s was not loaded: %s", folder / name, SourceError(problems))
