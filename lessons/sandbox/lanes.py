"""Three queues with growing budgets, so that a class's endless loops never hold up its ordinary cells."""

import atexit
import os
import threading
from concurrent.futures import Future

from lessons.sandbox.jobs import MAX_SECONDS, Job, Lane
from lessons.sandbox.queues import Budget, Queue, refusal
from lessons.sandbox.results import Result, Status

BUDGETS = {
    Lane.FAST: Budget(seconds=0.03, niceness=0, anonymous_places=100, places=500, idle=None),
    Lane.MEDIUM: Budget(seconds=0.5, niceness=4, anonymous_places=40, places=300, idle=120),
    Lane.SLOW: Budget(seconds=MAX_SECONDS, niceness=10, anonymous_places=15, places=60, idle=30),
}


# By process id, because a forked process inherits this but none of the threads.
_lanes: dict[int, dict[Lane, Queue]] = {}
_lock = threading.Lock()


def submit(job: Job) -> Future[Result]:
    """Never raises: a refusal is a result too. The future cannot be cancelled."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()
    if job.too_large:
        future.set_result(refusal(job, Status.TOO_LARGE))
    else:
        _queues()[job.lane].add(job, future)
    return future


def run(job: Job) -> Result:
    return submit(job).result()


def warm_up() -> None:
    """Starts the fast lane's worker in the background."""
    submit(Job(""))


def is_healthy(timeout: float = 5) -> bool:
    """Whether a trivial run comes back in time."""
    try:
        return submit(Job("print(6 * 7)")).result(timeout).stdout == "42\n"
    except TimeoutError:
        return False


@atexit.register
def stop() -> None:
    """Ends this process's workers. Runs under way come back as busy, and a later run starts new workers."""
    with _lock:
        queues = _lanes.pop(os.getpid(), {})
    for queue in queues.values():
        queue.stop()


def _queues() -> dict[Lane, Queue]:
    with _lock:
        if os.getpid() not in _lanes:
            queues: dict[Lane, Queue] = {}
            slower = None
            for lane in reversed(Lane):
                queues[lane] = slower = Queue(BUDGETS[lane], slower)
            _lanes[os.getpid()] = queues
        return _lanes[os.getpid()]
