"""The runs that wait in one lane, and the thread that feeds them to its worker."""

import heapq
import logging
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count

from lessons.sandbox.jobs import Job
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


@dataclass(order=True)
class Ticket:
    # Whether it is anonymous, whether it has outlasted a lane, and when it came.
    rank: tuple[bool, bool, int]
    job: Job = field(compare=False)
    future: Future[Result] = field(compare=False)


class Queue:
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


def refusal(job: Job, status: Status) -> Result:
    return Result(status, error=limit_error(status), calls=[CallResult(Status.NOT_RUN)] * len(job.calls))
