"""Lernblatt as an administrator runs it: real processes on a data folder of their own."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import requests

from tests.postgresql import free_port


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, processes))


class Visitor(requests.Session):
    def __init__(self, url, certificate=True):
        super().__init__()
        self.url, self.verify, self.trust_env = url, certificate, False

    def request(self, method, path, **options):
        self.headers.update({"Origin": self.url, "X-CSRFToken": self.cookies.get("csrftoken")})
        return super().request(method, self.url + path, timeout=60, **options)

    def log_in(self, username, password):
        self.get("/login/")
        return self.post("/login/", data={"username": username, "password": password})


class Installation:
    def __init__(self, folder, **variables):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("LERNBLATT_")}
        own = {"LERNBLATT_DATA": str(folder), "LERNBLATT_WORKERS": "1", "DATABASE_URL": ""}
        self.variables = inherited | own | variables

    def run(self, *arguments):
        command = [sys.executable, "-m", "lernblatt", *map(str, arguments)]
        return subprocess.run(command, env=self.variables, capture_output=True, encoding="utf-8", timeout=120)

    @contextmanager
    def serving(self, *arguments):
        self._log = self.folder.with_suffix(".log")
        command = [sys.executable, "-m", "lernblatt", "serve", "--port", str(self.port), *arguments]
        with self._log.open("w") as log:
            self.server = psutil.Popen(command, env=self.variables, stdout=log, stderr=log)
        try:
            yield self
        finally:
            for process in self.processes() if self.server.poll() is None else []:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.server.wait()

    def output(self):
        return self._log.read_text(encoding="utf-8")

    def wait_for_greeting(self):
        wait_until(lambda: "Strg+C" in self.output() or self.server.poll() is not None)
        assert self.server.poll() is None, self.output()
        return self.output()

    def processes(self):
        return [self.server, *self.server.children(recursive=True)]
