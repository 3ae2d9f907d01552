"""A lane's worker process, seen from the process that owns it.

It is a plain subprocess: multiprocessing would import the server's main module, and so Django, into every worker.
"""

import pickle
import subprocess
import sys
from contextlib import suppress

from lessons.sandbox import build
from lessons.sandbox.interpreter import environment, python
from lessons.sandbox.jobs import Job
from lessons.sandbox.results import Result


class WorkerLost(Exception):
    pass


class WorkerProcess:
    def __init__(self, niceness: int) -> None:
        flags = 0
        if sys.platform == "win32" and niceness:
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process = subprocess.Popen(
            python("-m", "lessons.sandbox.worker", build.ensure_built(), str(niceness)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment(),
            creationflags=flags,
        )

    def execute(self, job: Job, lane_seconds: float) -> Result | None:
        assert self._process.stdin
        assert self._process.stdout
        try:
            pickle.dump((job, lane_seconds), self._process.stdin)
            self._process.stdin.flush()
            result: Result | None = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise WorkerLost from error
        return result

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()
