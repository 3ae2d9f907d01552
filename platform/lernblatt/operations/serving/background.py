"""What `serve` does beside answering requests, from the moment that the site answers."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from django.utils.translation import gettext as _

from lernblatt.operations.serving.addresses import own_host
from lernblatt.operations.serving.job_worker import supervise_job_worker
from lessons import sandbox
from lessons.translation import translate


@dataclass
class Background:
    host: str
    port: int
    greeting: str
    watched: Path | None
    say: Callable[[str], object]
    _stopping: threading.Event = field(default_factory=threading.Event)
    _threads: list[threading.Thread] = field(default_factory=list)

    def start(self) -> None:
        self._in_thread(self._run)

    def stop(self) -> None:
        self._stopping.set()
        if self._threads:
            self._threads[0].join()
        # What is left is a step of the sandbox's build, whose thread then clears up after it.
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.terminate()
        for thread in self._threads:
            thread.join(timeout=2)

    def _run(self) -> None:
        while not self._is_listening():
            if self._stopping.wait(0.02):
                return
        self.say(self.greeting)
        self._in_thread(self._build_sandbox)
        # WATCH
        # The first pages get the processor to themselves.
        self._stopping.wait(0.5)
        supervise_job_worker(self._stopping)

    def _in_thread(self, work: Callable[[], None]) -> None:
        thread = threading.Thread(target=work, daemon=True)
        thread.start()
        self._threads.append(thread)

    def _is_listening(self) -> bool:
        try:
            socket.create_connection((own_host(self.host), self.port), timeout=1).close()
        except OSError:
            return False
        return True

    def _build_sandbox(self) -> None:
        if sandbox.is_built():
            return
        try:
            sandbox.ensure_built(lambda stage: self.say(translate(stage)))
        except (sandbox.BuildError, OSError) as error:
            if not self._stopping.is_set():
                self.say(_("Lessons can be read, but no code will run. %(cause)s") % {"cause": error})
        else:
            self.say(_("The sandbox is ready. Code can run now."))
