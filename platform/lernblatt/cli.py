"""The `lernblatt` command: Django's management command under the product's name."""

import atexit
import gc
import io
import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from lernblatt.operations.outages import describe_missing_site, describe_outage, is_missing_site, is_outage
from lessons.management.terminal import use_utf8

INTERRUPTED = 130


def main() -> None:
    arguments = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
    if arguments[:1] == ["serve"] and "--demo" in arguments:
        os.environ["LERNBLATT_DEMO"] = "1"
    # Python's last search for garbage, through all that was imported, would take a sixth of a short command's time.
    atexit.register(gc.freeze)
    use_utf8()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A service manager or pipe gets each line at once.
        sys.stdout.reconfigure(line_buffering=True)
    try:
        _execute(arguments)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # A reader such as `head` has seen enough. Python would try to flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except Exception as error:
        if is_missing_site(error):
            sys.exit(describe_missing_site())
        if not is_outage(error):
            raise
        sys.exit(describe_outage(error))


def _execute(arguments: list[str]) -> None:
    if "--version" in arguments or arguments == ["version"]:
        print(f"Lernblatt {version('lernblatt')}")
    elif arguments in ([], ["-h"], ["--help"]):
        _list_own_commands()
    else:
        execute_from_command_line(["lernblatt", *arguments])


def _list_own_commands() -> None:
    django.setup()
    print("usage: lernblatt COMMAND [options]\n")
    for name, app in sorted(get_commands().items()):
        if app.startswith(("lernblatt", "lessons")):
            print(f"  {name:15}{load_command_class(app, name).help}")
    print("\n`lernblatt COMMAND --help` explains one. `lernblatt help` also lists Django's commands.")
