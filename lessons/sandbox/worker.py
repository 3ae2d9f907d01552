"""A worker process: reads jobs from its standard input and writes their results to its standard output."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path

from wasmtime import WasmtimeError

from lessons.sandbox.execution import execute
from lessons.sandbox.jobs import Job
from lessons.sandbox.machine import Machine

# Only a backstop: it is far off, so that a busy server does not turn a right answer into a timeout.
WALL_SECONDS = 120
TICK_SECONDS = 0.005


class Worker:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.busy = threading.Event()
        self.since = time.monotonic()

    def serve(self) -> None:
        try:
            # Windows reports a closed pipe as an invalid argument, not as BrokenPipeError.
            with suppress(EOFError, OSError):
                # The first run pages the machine code in, which no student should pay for.
                execute(self.machine, Job("print(1)"), 1.0)
                while True:
                    self.machine.tidy()
                    self._answer(*pickle.load(sys.stdin.buffer))
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)

    def _answer(self, job: Job, lane_seconds: float) -> None:
        self.since = time.monotonic()
        self.busy.set()
        result = execute(self.machine, job, lane_seconds)
        self.busy.clear()
        pickle.dump(result, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    def watch(self) -> None:
        """An idle worker learns of its parent's death from the closed pipe; a busy one has to look."""
        parent = _parent()
        while self.busy.wait() and _parent() == parent and time.monotonic() - self.since < WALL_SECONDS:
            self.machine.watch()
            time.sleep(TICK_SECONDS)
        os._exit(1)


def _parent() -> int | None:
    """Windows keeps naming a dead parent, so a busy worker ends there with its run, when it finds the pipe closed."""
    return None if sys.platform == "win32" else os.getppid()


def main(artifact: Path, niceness: int) -> None:
    # Ctrl+C reaches the whole process group, but runs under way should finish while the server stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    try:
        worker = Worker(Machine(artifact))
    except WasmtimeError:
        # It is damaged or made for another processor; the next run builds it again.
        artifact.unlink(missing_ok=True)
        raise
    # The guest's stack lies on this thread's, and a main thread has only 1 MB on Windows.
    threading.stack_size(8 * 1024 * 1024)
    threading.Thread(target=worker.serve).start()
    worker.watch()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
