"""What `serve` does beside answering requests, from the moment that the site answers."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil
from django.utils.translation import gettext as _

from lernblatt.addresses import is_listening
from lernblatt.operations.serving.job_worker import JobWorker
from lernblatt.operations.serving.web_worker import GRACE_SECONDS
from lessons import sandbox
from lessons.authoring.watch import watch_course
from lessons.sandbox import lanes
from lessons.translation import translate

IDLE_SECONDS = 3


class Background:
    def __init__(self, say: Callable[[str], object], host: str, port: int, greeting: str, watched: Path | None) -> None:
        self._say = say
        self._stopping = threading.Event()
        self._jobs = JobWorker()
        self._starting = threading.Thread(target=self._begin, args=[host, port, greeting], daemon=True)
        self._watch = threading.Thread(target=self._follow_folder, args=[watched], daemon=True)

    def start(self) -> None:
        # Jobs run code now and then, and nobody waits for them, so this process keeps no idle sandbox worker.
        lanes.BUDGETS.update({lane: replace(budget, idle=IDLE_SECONDS) for lane, budget in lanes.BUDGETS.items()})
        self._starting.start()

    def stop(self) -> None:
        self._stopping.set()
        self._jobs.stop()
        if self._starting.is_alive():
            # The build's thread clears up after a step that was ended.
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    child.terminate()
            self._starting.join(timeout=2)
        for thread in (self._watch, self._jobs):
            if thread.is_alive():
                thread.join(GRACE_SECONDS)
        if self._jobs.is_alive():
            # An orderly exit would stop the sandbox and so fail the job. Left running, it resumes at the next start.
            os._exit(0)

    def _begin(self, host: str, port: int, greeting: str) -> None:
        while not is_listening(host, port):
            if self._stopping.wait(0.02):
                return
        self._say(greeting)
        self._build_sandbox()
        # Not earlier: a job that waited for the sandbox would take over a build that Ctrl+C has ended.
        if not self._stopping.is_set():
            self._jobs.start()
            self._watch.start()

    def _follow_folder(self, folder: Path | None) -> None:
        if folder:
            watch_course(folder, self._stopping)

    def _build_sandbox(self) -> None:
        if sandbox.is_built():
            return
        try:
            sandbox.ensure_built(lambda stage: self._say(translate(stage)))
        except (sandbox.BuildError, OSError) as error:
            # Ctrl+C reaches the build before the server has begun to stop.
            if not self._stopping.wait(3):
                self._say(_("Lessons can be read, but no code will run. %(cause)s") % {"cause": error})
        else:
            self._say(_("The sandbox is ready. Code can run now."))
