from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from lessons import sandbox
from lessons.catalog.bundled import load_folder
from lessons.catalog.problems import located
from lessons.format.course import bundled_folders
from lessons.format.finding import course_folders
from lessons.management.terminal import fail_for_problems, use_utf8
from lessons.translation import translate


class Command(BaseCommand):
    help = "Builds the sandbox, and publishes what has changed in folders of courses."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="FOLDER", help="default: the bundled courses")

    def handle(self, *args: Any, **options: Any) -> None:
        use_utf8()
        folders = [folder for path in options["paths"] for folder in _courses_in(path)] or bundled_folders()
        try:
            sandbox.ensure_built(lambda stage: self.stdout.write(translate(stage)))
        except sandbox.BuildError as error:
            raise CommandError(error) from error
        failures = 0
        for folder in folders:
            faults = [line for name, found in load_folder(folder).items() for line in located(folder / name, found)]
            failures += len(faults)
            if faults:
                self.stderr.write("\n".join(faults))
            else:
                self.stdout.write(_("%(folder)s: published") % {"folder": folder})
        fail_for_problems(failures)


def _courses_in(path: Path) -> list[Path]:
    if not (folders := course_folders(path.resolve())):
        raise CommandError(_("There is no course.md in “%(path)s”.") % {"path": path})
    return folders
