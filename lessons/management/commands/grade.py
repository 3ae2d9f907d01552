import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from lessons.format.blocks.base import CODE, Answer
from lessons.format.course import CourseFiles, bundled_folders
from lessons.format.problems import SourceError
from lessons.format.sheet import Sheet, compile_sheet
from lessons.grading.verdicts import GradingUnavailable
from lessons.translation import translate
from lessons.work.attempts import too_long


class Command(BaseCommand):
    help = 'Grades lines of {"item": "lesson/block[/row/column]", "answer": "…", "seed": 0} from standard input.'
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--course", type=Path, help="a course's folder, in place of the bundled courses")
        parser.add_argument("--seed", type=int, default=0, help="for the lines that give none")

    def handle(self, *args: Any, **options: Any) -> None:
        self.folders = [options["course"]] if options["course"] else bundled_folders()
        self.sheet = cache(self._compile)
        failures = 0
        for number, line in enumerate(sys.stdin.buffer, 1):
            if not line.strip():
                continue
            try:
                reply = self._grade(_read(line), options["seed"])
            except (CommandError, SourceError, GradingUnavailable) as error:
                cause = str(error) or _("The sandbox is not available.")
                self.stderr.write(_("Line %(line)s: %(cause)s") % {"line": number, "cause": cause})
                reply, failures = {"verdict": None, "feedback": "", "error": cause}, failures + 1
            self.stdout.write(json.dumps(reply))
            self.stdout.flush()
        if failures:
            sys.exit(1)

    def _compile(self, lesson: str) -> Sheet | None:
        for folder in self.folders:
            course = CourseFiles.from_folder(folder)
            if lesson in course.about.lessons:
                return compile_sheet(course.text(f"{lesson}.md"), course.files)
        return None

    def _grade(self, asked: dict[str, Any], default_seed: int) -> dict[str, Any]:
        lesson, block, part = [*asked["item"].strip().split("/", 2), "", ""][:3]
        seed = default_seed if asked.get("seed") is None else asked["seed"]
        sheet = self.sheet(lesson)
        task = sheet.task(block, seed) if sheet else None
        if not task or (part := part or CODE) not in task.fields:
            raise CommandError(_("There is nothing to grade at “%(item)s”.") % {"item": asked["item"]})
        text = str(asked["answer"])
        if refusal := too_long(text, task):
            return {"item": asked["item"], "verdict": "unclear", "feedback": translate(refusal)}
        outcome = task.grade(Answer(part, text, seed, seed))
        points = task.earned(part, outcome.verdict, outcome.shares)
        return {
            "item": asked["item"],
            "verdict": outcome.verdict,
            "feedback": translate(outcome.feedback) if outcome.feedback else "",
            "points": round(float(sum(points.values())), 2),
            **({"values": task.values} if task.values else {}),
        }


def _read(line: bytes) -> dict[str, Any]:
    try:
        asked = json.loads(line)
    except (ValueError, RecursionError):
        raise CommandError(_("This is not JSON in UTF-8.")) from None
    match asked:
        case {"item": str(), "answer": str() | int() | float()} if isinstance(asked.get("seed"), int | None):
            return dict(asked)
    raise CommandError(_("A line needs “item” and “answer” as text, and may have a whole number as “seed”."))
