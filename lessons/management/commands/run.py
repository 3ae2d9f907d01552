import secrets
import sys
import time
from dataclasses import replace
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from lessons import sandbox
from lessons.management.terminal import unreadable, use_utf8
from lessons.sandbox.jobs import MAX_CODE_BYTES
from lessons.translation import translate

# Not taken from `lessons.format`, which would load the whole compiler.
BUNDLED = Path(__file__).parents[2] / "courses"


class Command(BaseCommand):
    help = "Runs a Python file as a cell would. Exits with 1 unless it ran to its end."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        use_utf8()
        job = sandbox.Job(
            _read_code(file),
            seed=secrets.randbits(32),
            clock=time.time(),
            replies=[reply for path in sorted(BUNDLED.glob("*/replies.json")) for reply in sandbox.load_replies(path)],
            # Nobody else is waiting, so nothing is gained by starting in a short lane.
            lane=sandbox.Lane.SLOW,
        )
        sandbox.ensure_built(lambda stage: self._tell(translate(stage)))
        result = self._converse(job)
        if result.error:
            self._tell(result.error.traceback)
            self._tell(translate(result.error.explanation) if result.error.explanation else "")
        if not result.ok:
            sys.exit(1)

    def _converse(self, job: sandbox.Job) -> sandbox.Result:
        """Each answer starts the run again, so only the output past that of the last run is new."""
        shown = 0
        while True:
            result = sandbox.run(job)
            shown = self._show(result, shown) + len(result.prompt)
            if result.status is not sandbox.Status.NEEDS_INPUT:
                return result
            self.stdout.write(result.prompt, ending="")
            self.stdout.flush()
            job = replace(job, inputs=[*job.inputs, *_read_answers()])

    def _show(self, result: sandbox.Result, shown: int) -> int:
        position = 0
        for chunk in result.output:
            # A terminal has echoed the answer already.
            if chunk["stream"] != "input" or not sys.stdin.isatty():
                stream = self.stderr if chunk["stream"] == "stderr" else self.stdout
                stream.write(chunk["text"][max(shown - position, 0) :], style_func=str, ending="")
                stream.flush()
            position += len(chunk["text"])
        return position

    def _tell(self, text: str) -> None:
        if text:
            self.stderr.write(text, style_func=str)


def _read_answers() -> list[str | None]:
    if sys.stdin.isatty():
        line = sys.stdin.readline()
        return [line.rstrip("\n") if line else None]
    return [*sys.stdin.read(MAX_CODE_BYTES + 1).splitlines(), None]


def _read_code(file: Path) -> str:
    try:
        return decode_source(file.read_bytes())
    except (OSError, SyntaxError, UnicodeError) as error:
        raise unreadable(file, error) from error
