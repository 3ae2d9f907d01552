from argparse import ArgumentParser
from pathlib import Path

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from lernblatt.operations.backups.restoring import restore_backup
from lernblatt.operations.serving.preflight import check_data_folder


class Command(BaseCommand):
    help = "Fills an installation that has no accounts from an archive of `lernblatt backup`."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: object, file: Path, **options: object) -> None:
        check_data_folder()
        try:
            restore_backup(file)
        except OSError as error:
            reason = _("The backup %(file)s cannot be restored: %(cause)s")
            raise CommandError(reason % {"file": file, "cause": error.strerror or error}) from error
        self.stdout.write(_("The site is restored. Start the server now."))
