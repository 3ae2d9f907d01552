from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.limits import MAX_BYTES
from lernblatt.classroom.rosters.reading.results import Refusal
from lernblatt.classroom.rosters.reading.sources import read_file


class Command(BaseCommand):
    help = "Shows how a class list is read: given name, tab, family name. Skipped rows go to standard error."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="CSV, TSV, plain text, xlsx, xls or ods")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                roster = read_file(stream.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        except Refusal as refusal:
            raise CommandError(f"{file}: {refusal}") from None
        for person in roster.people:
            self.stdout.write(f"{person.given}\t{person.family}")
        for line, text, reason in roster.skipped:
            place = f"{file}:{line}" if line else file
            self.stderr.write(f"{place}: " + _("Skipped “%(text)s”: %(reason)s") % {"text": text, "reason": reason})
