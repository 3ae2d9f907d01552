"""Calls a function in a process that has Django set up on one site's data, which is how it can use the models."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import django
from django.utils.module_loading import import_string

from tests.lernblatt.operations.installation import Installation


def inside(installation: Installation, generator: str, *arguments: object) -> Iterator[Any]:
    """The arguments, and what the generator yields, travel as JSON."""
    command = [sys.executable, "-m", __name__, generator]
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=installation.variables, text=True, **pipes) as process:
        assert process.stdin
        assert process.stdout
        print(json.dumps(arguments), file=process.stdin, flush=True)
        yield from map(json.loads, process.stdout)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
    django.setup()
    for result in import_string(sys.argv[1])(*json.loads(input())):
        print(json.dumps(result, default=vars), flush=True)
