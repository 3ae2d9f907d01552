import json
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from lessons.catalog.problems import located
from lessons.format.blocks.base import CODE, Answer, Task
from lessons.format.course import bundled_folders
from lessons.format.decoding import decode
from lessons.format.finding import BrokenCourse, LessonFile, find_lessons
from lessons.format.problems import SourceError
from lessons.grading.verdicts import GradingUnavailable
from lessons.management.terminal import existing, unreadable, use_utf8
from lessons.translation import translate

# Empty lines, comments, and the brackets of a JSON list that has one answer a line.
_NOTHING = re.compile(r"\s*+(?:#|//|[\[\]]?\s*$)")


@dataclass(frozen=True)
class Asked:
    item: str
    answer: str
    seed: int


class Command(BaseCommand):
    help = 'Grades lines of {"item": "lesson/block[/row/column]", "answer": "…", "seed": 0}.'
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: standard input")
        parser.add_argument("--course", type=Path, help="a folder or a lesson's file, in place of the bundled courses")
        parser.add_argument("--seed", type=int, default=0, help="for the lines that give none")

    def handle(self, *args: Any, **options: Any) -> None:
        use_utf8()
        self.lessons = _lessons_in([options["course"]] if options["course"] else bundled_folders())
        self.sheet = cache(LessonFile.compile)
        failures = 0
        for number, line in enumerate(_lines(options["file"]), 1):
            if _NOTHING.match(line):
                continue
            try:
                reply = self._grade(_read(line, options["seed"]))
            except (CommandError, GradingUnavailable) as error:
                cause = str(error) or _("The sandbox is not available.")
                self.stderr.write(_("Line %(line)s: %(cause)s") % {"line": number, "cause": cause})
                reply, failures = {"verdict": None, "feedback": "", "error": cause}, failures + 1
            self.stdout.write(json.dumps(reply, ensure_ascii=False))
            self.stdout.flush()
        if failures:
            sys.exit(1)

    def _grade(self, asked: Asked) -> dict[str, Any]:
        task, part = self._find(asked)
        if refusal := task.too_long(asked.answer):
            return {"item": asked.item, "verdict": "unclear", "feedback": translate(refusal)}
        outcome = task.grade(Answer(part, asked.answer, asked.seed, asked.seed))
        points = task.earned(part, outcome.verdict, outcome.shares)
        return {
            "item": asked.item,
            "verdict": outcome.verdict,
            "feedback": translate(outcome.feedback) if outcome.feedback else "",
            "points": round(float(sum(points.values())), 2),
            **({"values": task.values} if task.values else {}),
        }

    def _find(self, asked: Asked) -> tuple[Task, str]:
        steps = [step.strip() for step in asked.item.lower().strip("/ ").split("/")]
        lesson, block, part = steps[0].removesuffix(".md"), "".join(steps[1:2]), "/".join(steps[2:]) or CODE
        file = self.lessons[_among(lesson, self.lessons, asked)]
        try:
            sheet = self.sheet(file)
            task = sheet.task(_among(block, sorted(sheet.task_ids), asked), asked.seed)
        except SourceError as error:
            raise CommandError(located(file.path, error.problems)[0]) from None
        assert task
        return task, _among(part, task.fields, asked)


def _among(name: str, known: Iterable[str], asked: Asked) -> str:
    if name not in (names := list(known)):
        nothing = _("There is nothing to grade at “%(item)s”.") % {"item": asked.item[:200]}
        choices = _("You can use: %(known)s.") % {"known": ", ".join(names[:30])}
        raise CommandError(f"{nothing} {choices}")
    return name


def _lessons_in(paths: list[Path]) -> dict[str, LessonFile]:
    lessons = {}
    for path in paths:
        for file in find_lessons(existing(path)):
            if isinstance(file, BrokenCourse):
                raise CommandError(located(file.path, file.problems)[0])
            lessons[file.path.stem.lower()] = file
    return lessons


def _lines(file: Path | None) -> Iterable[str]:
    """Standard input is answered line by line, so that a person or a program can ask, wait and ask again."""
    if not file:
        return sys.stdin
    try:
        return StringIO(decode(file.read_bytes(), file.name), newline=None)
    except (OSError, SourceError) as error:
        raise unreadable(file, error) from error


def _read(line: str, default_seed: int) -> Asked:
    try:
        # Numbers stay as they were typed: as a float, `1.000` would no longer be the answer that is to be tried.
        fields = json.loads(line.rstrip().removesuffix(","), parse_int=str, parse_float=str, strict=False)
    except (ValueError, RecursionError):
        raise CommandError(_("This is not JSON in UTF-8.")) from None
    match fields:
        case {"item": str(item), "answer": str(answer)} if fields.get("seed") in (None, ""):
            return Asked(item, answer, default_seed)
        case {"item": str(item), "answer": str(answer), "seed": str(seed)} if re.fullmatch(r"-?\d{1,30}", seed):
            return Asked(item, answer, int(seed))
    raise CommandError(_("A line needs “item” and “answer” as text, and may have a whole number as “seed”."))
