"""The `lernblatt` command: Django's management command under the product's name."""

import io
import os
import sys

from django.core.management import execute_from_command_line

from lernblatt.operations.outages import exit_on_outage


def main() -> None:
    arguments = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
    if arguments[:1] == ["serve"] and "--demo" in arguments:
        os.environ["LERNBLATT_DEMO"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A service manager or pipe gets each line at once, and in UTF-8 on Windows too.
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    with exit_on_outage():
        execute_from_command_line(["lernblatt", *arguments])
