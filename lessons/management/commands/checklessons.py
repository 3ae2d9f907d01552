from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from lessons.format.checks import check_source
from lessons.format.course import COURSE_FILE, CourseFiles, bundled_folders
from lessons.format.problems import Problem, SourceError
from lessons.translation import translate


class Command(BaseCommand):
    help = "Checks lesson files and course folders, and runs every cell, solution and anticipated mistake."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="default: the bundled courses")

    def handle(self, *args: Any, **options: Any) -> None:
        failures = 0
        for path in options["paths"] or bundled_folders():
            for file, problems in _check(path):
                failures += len(problems)
                for problem in problems:
                    self.stderr.write(f"{file}:{problem.line}: {translate(problem.message)}")
                if not problems:
                    self.stdout.write(_("%(file)s: in order") % {"file": file})
        if failures:
            raise CommandError(_("Problems found: %(count)s") % {"count": failures})


def _check(path: Path) -> Iterator[tuple[Path, list[Problem]]]:
    if not path.exists():
        raise CommandError(_("There is no file or folder “%(path)s”.") % {"path": path})
    folder = path if path.is_dir() else path.parent
    course = CourseFiles.from_folder(folder)
    try:
        whole = path.is_dir() or path.name == COURSE_FILE
        names = [f"{lesson}.md" for lesson in course.about.lessons] if whole else [path.name]
    except SourceError as error:
        yield folder / COURSE_FILE, error.problems
        return
    for name in names:
        try:
            yield folder / name, check_source(course.text(name), course.files)
        except SourceError as error:
            yield folder / name, error.problems
