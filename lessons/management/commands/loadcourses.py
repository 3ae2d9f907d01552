from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.text import slugify
from django.utils.translation import gettext as _

from lessons import sandbox
from lessons.catalog.folders import publish_folder
from lessons.catalog.models import Course
from lessons.catalog.revisions import free_slug
from lessons.format.course import COURSE_FILE, CourseFiles, bundled_folders
from lessons.format.finding import course_folders
from lessons.format.problems import Problem, SourceError
from lessons.management.terminal import located, write_utf8
from lessons.translation import translate


class Command(BaseCommand):
    help = "Builds the sandbox, and publishes what has changed in folders of courses."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="FOLDER", help="default: the bundled courses")

    def handle(self, *args: Any, **options: Any) -> None:
        write_utf8()
        folders = [folder for path in options["paths"] for folder in _courses_in(path)] or bundled_folders()
        try:
            sandbox.ensure_built(lambda stage: self.stdout.write(translate(stage)))
        except sandbox.BuildError as error:
            raise CommandError(error) from error
        failures = 0
        for folder in folders:
            faults = [located(folder / name, fault) for name, found in load_folder(folder).items() for fault in found]
            failures += len(faults)
            if faults:
                self.stderr.write("\n".join(faults))
            else:
                self.stdout.write(_("%(folder)s: published") % {"folder": folder})
        if failures:
            raise CommandError(_("Problems found: %(count)s") % {"count": failures})


def load_folder(folder: Path) -> dict[str, list[Problem]]:
    files, slug = CourseFiles.from_folder(folder), slugify(folder.name)[:60] or "course"
    course = Course.objects.filter(bundled=True, slug__regex=rf"^{slug}(-[0-9]+)?$").first()
    course = course or Course(slug=free_slug(Course, slug), bundled=True)
    try:
        course.audience = files.about.audience
    except SourceError as error:
        return {COURSE_FILE: error.problems}
    return publish_folder(course, files)


def _courses_in(path: Path) -> list[Path]:
    if not (folders := course_folders(path.resolve())):
        raise CommandError(_("There is no course.md in “%(path)s”.") % {"path": path})
    return folders
