from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from lessons.catalog.problems import located
from lessons.format.checks import check_source
from lessons.format.course import bundled_folders
from lessons.format.finding import BrokenCourse, LessonFile, find_lessons
from lessons.format.problems import Problem, SourceError
from lessons.grading.verdicts import GradingUnavailable
from lessons.management.terminal import existing, fail_for_problems, unreadable, use_utf8


class Command(BaseCommand):
    help = "Checks lesson files and course folders, and runs every cell, solution and anticipated mistake."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="default: the bundled courses")

    def handle(self, *args: Any, **options: Any) -> None:
        use_utf8()
        failures = 0
        for file in [file for path in options["paths"] or bundled_folders() for file in _files(path)]:
            problems = file.problems if isinstance(file, BrokenCourse) else _check(file)
            failures += len(problems)
            if problems:
                self.stderr.write("\n".join(located(file.path, problems)))
            else:
                self.stdout.write(_("%(file)s: in order") % {"file": file.path})
        fail_for_problems(failures)


def _files(path: Path) -> list[LessonFile | BrokenCourse]:
    if not (files := list(find_lessons(existing(path)))):
        raise CommandError(_("The folder “%(path)s” holds no course.md and no lesson.") % {"path": path})
    return files


def _check(file: LessonFile) -> list[Problem]:
    try:
        return check_source(file.source, file.course.files)
    except SourceError as error:
        return error.problems
    except OSError as error:
        raise unreadable(file.path, error) from error
    except GradingUnavailable:
        raise CommandError(_("The sandbox is not available.")) from None
