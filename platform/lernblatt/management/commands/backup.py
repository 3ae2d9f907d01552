from argparse import ArgumentParser
from pathlib import Path

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from lernblatt.operations.backups.saving import save_backup


class Command(BaseCommand):
    help = "Writes the whole site into one archive, while it goes on serving."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: object, file: Path, **options: object) -> None:
        try:
            save_backup(file)
        except OSError as error:
            reason = _("The backup %(file)s cannot be written: %(cause)s")
            raise CommandError(reason % {"file": file, "cause": error.strerror}) from error
        self.stdout.write(_("Saved in %(file)s. It holds all work and logins, so keep it private.") % {"file": file})
