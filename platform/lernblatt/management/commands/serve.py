from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection
from django.utils.translation import gettext as _

from lernblatt.accounts.invitations import first_teacher_path
from lernblatt.operations.database import migrate_database, one_node_at_a_time
from lernblatt.operations.presence import announce_server
from lernblatt.operations.serving.background import Background
from lernblatt.operations.serving.preflight import check_data_folder, check_public_url, claim_address
from lernblatt.operations.serving.web_server import make_web_server
from lernblatt.operations.serving.web_worker import load_site
from lernblatt.operations.serving.welcome import welcome
from lernblatt.operations.static_files import collect_static_files
from lessons.authoring.watch import hide_unwatched
from lessons.catalog.bundled import load_bundled_courses


def port_number(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError(_("a port is a number from 1 to 65535"))
    return int(text)


def folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise ArgumentTypeError(_("%(name)s is not a folder") % {"name": text})
    return Path(text)


class Command(BaseCommand):
    help = "Migrates, loads the bundled course and serves the site until Ctrl+C."
    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # `lernblatt.cli` looks for --demo before the settings are read, and knows no short form of it.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="serve invented data, kept apart from real data")
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets others in the network connect")
        parser.add_argument("--port", type=port_number, default=8000)
        parser.add_argument("--watch", type=folder, metavar="DIR", help="publish a course folder at every save")

    def handle(self, *args: object, host: str, port: int, watch: Path | None, **options: object) -> None:
        check_public_url()
        check_data_folder()
        host = claim_address(host, port)
        greeting = self.prepare(host, port, watch)
        background = Background(self.stdout.write, host, port, greeting, watch)
        server = make_web_server(host, port)
        server.on_startup(background.start)
        try:
            server.serve(target_loader=load_site, wrap_loader=False)
        finally:
            background.stop()

    def prepare(self, host: str, port: int, watch: Path | None) -> str:
        collect_static_files()
        with one_node_at_a_time():
            if copy := migrate_database():
                self.stdout.write(_("The database was upgraded. A copy from before is in %(file)s") % {"file": copy})
            str(settings.SECRET_KEY)  # Made on first use, which must not be in several workers at once.
            load_bundled_courses()
            for line in hide_unwatched(watch):
                self.stdout.write(line)
            logins = []
            if settings.DEMO:
                from lernblatt.demo.site import fill_demo_site

                logins = fill_demo_site()
            greeting = welcome(host, port, first_teacher_path(), logins)
        connection.close()
        announce_server()
        return greeting
