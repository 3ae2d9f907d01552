"""The `lernblatt` command: Django's management command under the product's name."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from lernblatt.operations.outages import describe_outage, is_outage


def main() -> None:
    arguments = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
    if arguments[:1] == ["serve"] and "--demo" in arguments:
        os.environ["LERNBLATT_DEMO"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A service manager or pipe gets each line at once, and in UTF-8 on Windows too.
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    try:
        execute_from_command_line(["lernblatt", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except Exception as error:
        if not is_outage(error):
            raise
        sys.exit(describe_outage(error))
