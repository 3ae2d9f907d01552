from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from lessons.authoring.archives import write_path
from lessons.authoring.exporting import export_course
from lessons.catalog.models import Course


class Command(BaseCommand):
    help = "Writes a course into a folder or zip."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("course", metavar="COURSE", help="its id, as in the address of its page")
        parser.add_argument("path", type=Path, metavar="PATH", help="a folder, or a name that ends in .zip")

    def handle(self, *args: Any, **options: Any) -> None:
        if not (course := Course.objects.filter(slug=options["course"]).first()):
            known = ", ".join(Course.objects.order_by("slug").values_list("slug", flat=True))
            raise CommandError(_("There is no such course. There are: %(ids)s") % {"ids": known})
        try:
            write_path(options["path"], export_course(course))
        except OSError as error:
            raise CommandError(error) from error
