"""The servers under measurement. They listen on loopback alone, and end with the benchmark."""

import os
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.client import Client, Refused, Reply
from benchmarks.figures import timed
from benchmarks.inside import inside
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


def make_site(folder: Path, students: int, seed: int, database_url: str = "") -> Site:
    installation = Installation(folder, LERNBLATT_WORKERS=WORKERS, DATABASE_URL=database_url)
    [facts] = inside(installation, "benchmarks.invented.filling.install", students, seed)
    return Site(installation, facts)


@dataclass
class BareSite:
    folder: Path
    port: int
    session: str
    # Seconds from starting the server to its first answer.
    start: float

    def client(self) -> Client:
        return Client(self.port, self.session)

    def page_like(self, reply: Reply, *, commits: bool) -> str:
        """The path of a page whose template is the reply's own text, so that it is as long and packs as well."""
        is_text = reply.headers.get("Content-Type", "").startswith("text/")
        name = uuid.uuid4().hex
        (self.folder / name).write_text(reply.text if is_text else "x" * len(reply.body), encoding="utf-8")
        return f"/{'write' if commits else 'read'}/{'text' if is_text else 'application'}/{name}/"


@contextmanager
def bare_django() -> Iterator[BareSite]:
    with tempfile.TemporaryDirectory(prefix="lernblatt-bench-") as folder:
        variables, port = {**os.environ, "BARE_DATA": folder}, free_port()
        session = subprocess.check_output([sys.executable, "-m", "benchmarks.bare"], env=variables, text=True)
        options = f"--interface wsgi --port {port} --workers {WORKERS} --blocking-threads 4 --log-level error"
        server = subprocess.Popen(
            [sys.executable, "-m", "granian", *options.split(), "benchmarks.bare:application"], env=variables
        )
        try:
            start = timed(lambda: wait_until(lambda: answers(Client(port, session), "/grid/"))) / 1000
            yield BareSite(Path(folder), port, session, start)
        finally:
            server.terminate()
            server.wait()
