"""The `lernblatt` command: Django's management command under the product's name."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
    execute_from_command_line(["lernblatt", *sys.argv[1:]])
