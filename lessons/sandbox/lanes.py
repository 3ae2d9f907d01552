"""Three queues with growing budgets, so that a class's endless loops never hold up its ordinary cells."""

import atexit
import heapq
import logging
import os
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count

from lessons.sandbox.jobs import MAX_SECONDS, Job, Lane
from lessons.sandbox.limits import limit_error
from lessons.sandbox.process import WorkerLost, WorkerProcess
from lessons.sandbox.results import CallResult, Result, Status

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Budget:
    seconds: float
    niceness: int
    # How many runs may wait before an anonymous one, and before any, is refused.
    anonymous_places: int
    places: int
    # An idle worker gives its memory back after this many seconds.
    idle: float | None


BUDGETS = {
    Lane.FAST: Budget(seconds=0.03, niceness=0, anonymous_places=100, places=500, idle=None),
    Lane.MEDIUM: Budget(seconds=0.5, niceness=4, anonymous_places=40, places=300, idle=120),
    Lane.SLOW: Budget(seconds=MAX_SECONDS, niceness=10, anonymous_places=15, places=60, idle=30),
}


@dataclass(order=True)
class Ticket:
    # Whether it is anonymous, whether it has outlasted a lane, and when it came.
    rank: tuple[bool, bool, int]
    job: Job = field(compare=False)
    future: Future[Result] = field(compare=False)


class Queue:
    """One lane: its waiting runs, and the thread that feeds them to its worker."""

    def __init__(self, budget: Budget, slower: "Queue | None") -> None:
        self.budget, self.slower = budget, slower
        self._waiting: list[Ticket] = []
        self._arrivals = count()
        self._changed = threading.Condition()
        self._stopped = False
        self._worker: WorkerProcess | None = None
        threading.Thread(target=self._serve, name="sandbox lane", daemon=True).start()

    def add(self, job: Job, future: Future[Result], restarted: bool = False) -> None:
        with self._changed:
            places = self.budget.anonymous_places if job.anonymous else self.budget.places
            if not self._stopped and len(self._waiting) < places:
                heapq.heappush(self._waiting, Ticket((job.anonymous, restarted, next(self._arrivals)), job, future))
                self._changed.notify()
                return
        future.set_result(refusal(job, Status.BUSY))

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            waiting, self._waiting = self._waiting, []
            if self._worker:
                self._worker.kill()
            self._changed.notify()
        for ticket in waiting:
            ticket.future.set_result(refusal(ticket.job, Status.BUSY))

    def _serve(self) -> None:
        while ticket := self._next():
            try:
                result = self._execute(ticket.job)
            except Exception:
                if not self._stopped:
                    logger.exception("The sandbox could not carry out a run.")
                result = refusal(ticket.job, Status.BUSY if self._stopped else Status.CRASHED)
            if result:
                ticket.future.set_result(result)
            elif self.slower:
                self.slower.add(ticket.job, ticket.future, restarted=True)
        self._dismiss()

    def _next(self) -> Ticket | None:
        with self._changed:
            while not self._changed.wait_for(lambda: self._waiting or self._stopped, self.budget.idle):
                self._dismiss()
            return None if self._stopped else heapq.heappop(self._waiting)

    def _execute(self, job: Job) -> Result | None:
        try:
            return self._hire().execute(job, self.budget.seconds)
        except WorkerLost:
            # A run has no effects, so it can be repeated.
            self._dismiss()
            return self._hire().execute(job, self.budget.seconds)

    def _hire(self) -> WorkerProcess:
        if not self._worker and not self._stopped:
            self._worker = WorkerProcess(self.budget.niceness)
        with self._changed:
            if self._stopped or not self._worker:
                raise WorkerLost
            return self._worker

    def _dismiss(self) -> None:
        with self._changed:
            worker, self._worker = self._worker, None
        if worker:
            worker.close()


# By process id, because a forked process inherits this but none of the threads.
_lanes: dict[int, dict[Lane, Queue]] = {}
_lock = threading.Lock()


def refusal(job: Job, status: Status) -> Result:
    return Result(status, error=limit_error(status), calls=[CallResult(Status.NOT_RUN)] * len(job.calls))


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
