"""The servers under measurement. They listen on loopback alone, and end with the benchmark."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.client import Client, Refused
from tests.lernblatt.operations.installation import Installation, wait_until
from tests.postgresql import free_port

SMALL, LARGE = 330, 3030
WORKERS = "2"
PASSWORD = "drei gelbe Enten"
LESSON, LONG_LESSON = "/lessons/cloud-fehler/", "/lessons/einmaleins/"


@dataclass
class Site:
    installation: Installation
    facts: dict[str, Any]

    def client(self, session: str = "") -> Client:
        return Client(self.installation.port, session)

    def student(self, number: int = 0) -> Client:
        return self.client(self.facts["sessions"][number])

    def teacher(self) -> Client:
        return self.client(self.facts["teacher"])

    @contextmanager
    def serving(self) -> Iterator["Site"]:
        with self.installation.serving():
            wait_until(lambda: answers(self.client(), "/healthz"))
            yield self

    def resident_megabytes(self) -> float:
        """The sum over all processes, which counts the pages that they share several times."""
        total = 0
        for process in self.installation.processes():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


def answers(client: Client, path: str) -> bool:
    with suppress(OSError, Refused):
        client.request(path)
        return True
    return False


def make_site(folder: Path, students: int, database_url: str = "") -> Site:
    installation = Installation(folder, LERNBLATT_WORKERS=WORKERS, DATABASE_URL=database_url)
    command = [sys.executable, "-m", "benchmarks.filling", str(students)]
    return Site(installation, json.loads(subprocess.check_output(command, env=installation.variables)))


@contextmanager
def bare_django(folder: Path) -> Iterator[Client]:
    folder.mkdir()
    variables, port = {**os.environ, "BARE_DATA": str(folder)}, free_port()
    session = subprocess.check_output([sys.executable, "-m", "benchmarks.bare"], env=variables, text=True)
    options = f"--interface wsgi --port {port} --workers {WORKERS} --blocking-threads 4 --log-level error"
    server = subprocess.Popen(
        [sys.executable, "-m", "granian", *options.split(), "benchmarks.bare:application"], env=variables
    )
    try:
        client = Client(port, session)
        wait_until(lambda: answers(client, "/0/"))
        yield client
    finally:
        server.terminate()
        server.wait()
