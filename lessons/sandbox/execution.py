"""Carries out one job in a worker."""

import json
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lessons.plain_text import with_plain_lines
from lessons.sandbox.jobs import MAX_OUTPUT, MAX_SECONDS, MAX_STEPS, Job
from lessons.sandbox.limits import limit_error
from lessons.sandbox.machine import GRACE_SECONDS, Ended, Instance, Machine
from lessons.sandbox.replies import recordings_for
from lessons.sandbox.results import CallResult, Error, Result, Status
from lessons.sandbox.service import AuthorFault, Service
from lessons.sandbox.tracebacks import read_failure
from lessons.sandbox.transcript import Transcript
from lessons.sandbox.untrusted import storable_json, text
from lessons.sandbox.values import decode

MAX_CALL_OUTPUT = 8 * 1024
# All that a guest may tell the host in one job.
MAX_TRAFFIC = 16 * 1024 * 1024
# Enough for a cell with a dozen boto3 calls, which would otherwise queue behind the endless loops.
BOTO3_SECONDS = 0.09


def execute(machine: Machine, job: Job, lane_seconds: float) -> Result | None:
    """None if the job needs more time than this lane gives."""
    seconds = min(job.seconds, MAX_SECONDS)
    if "boto3" in job.code:
        lane_seconds = max(lane_seconds, BOTO3_SECONDS)
    last_lane = seconds <= lane_seconds
    execution = Execution(machine, job, min(seconds, lane_seconds), eager=last_lane or job.call_seconds is not None)
    result = execution.run()
    if execution.trapped and not execution.eager:
        # The last of its output went down with the instance.
        machine.tidy()
        execution = Execution(machine, job, min(seconds, lane_seconds), eager=True)
        result = execution.run()
    return None if result.status is Status.TIME and execution.out_of_time and not last_lane else result


class Execution:
    def __init__(self, machine: Machine, job: Job, seconds: float, eager: bool) -> None:
        self.machine, self.job, self.eager = machine, job, eager
        self.code = with_plain_lines(job.code)
        self.deadline = time.process_time() + seconds
        self.trapped = self.out_of_time = False
        self.transcript = Transcript()
        self.inputs = deque(job.inputs)
        self.traffic = 0
        self.student: Instance | None = None
        self.service: Service | None = None
        self.fields: dict[str, Any] = {"status": Status.CRASHED}
        self.calls: list[CallResult] = []

    def run(self) -> Result:
        try:
            self.machine.allow(self.deadline)
            self.service = Service(self.machine, self.job) if self.job.service else None
            if self._run_code():
                self._run_calls()
            if self.service:
                self.machine.allow(time.process_time() + GRACE_SECONDS)
                self.fields["report"] = storable_json(self.service.serve("report"))
        except (AuthorFault, Ended) as fault:
            self._end(Status.CRASHED)
            self.fields["author_error"] = str(fault)
        self.calls += [CallResult(Status.NOT_RUN)] * (len(self.job.calls) - len(self.calls))
        seen = self.transcript
        return Result(**self.fields, calls=self.calls, charts=seen.charts, steps=seen.steps, steps_cut=seen.steps_cut)

    def _run_code(self) -> bool:
        """Whether the calls can follow."""
        # The code has to be compiled first, and may import modules.
        seconds = 4 * self.job.call_seconds if self.job.call_seconds else self.job.seconds
        self._allow(seconds)
        try:
            with self._guarded():
                outcome = self._start()
                self.fields["status"], self.fields["error"] = self._read(outcome)
                variables = list(outcome.get("variables", {}).items())[:200]
                self.fields["variables"] = {text(name, 100): text(value, 10_000) for name, value in variables}
                return not outcome.get("unreadable")
        except Ended as ended:
            self._end(ended.status, seconds)
            return False
        finally:
            self.fields["output"] = self.transcript.take_output()

    def _start(self) -> Any:
        job = self.job
        self.student = self.machine.take(self._listen)
        return self._request(
            "run",
            code=self.code,
            seed=job.seed,
            at=job.clock,
            limit=MAX_OUTPUT,
            eager=self.eager,
            grading=bool(job.calls),
            setup=job.setup,
            variables=job.variables,
            max_steps=MAX_STEPS if job.trace else 0,
        )

    def _run_calls(self) -> None:
        for index, expression in enumerate(self.job.calls):
            encoded = None
            try:
                with self._guarded():
                    outcome = self._call(index, expression)
                    status, error = self._read(outcome)
                    decode(value := storable_json(outcome.get("value")))
                    encoded = value
            except Ended as ended:
                status, error = ended.status, limit_error(ended.status, self.job.call_seconds or self.job.seconds)
            printed = "".join(chunk["text"] for chunk in self.transcript.take_output())
            self.calls.append(CallResult(status, encoded, error, printed[:MAX_CALL_OUTPUT]))
            if self.out_of_time or self.traffic > MAX_TRAFFIC:
                self._end(Status.TIME if self.out_of_time else Status.OUTPUT)
                return

    def _call(self, index: int, expression: str) -> Any:
        fresh = self.job.fresh_calls and index > 0
        self.machine.allow(self.deadline)
        if not self.student:
            self._start()
            self.transcript.take_output()
            fresh = False
        if self.service:
            self.service.serve("begin", index)
        if time.process_time() > self.deadline:
            raise Ended(Status.TIME)
        self._allow(self.job.call_seconds or self.job.seconds)
        at = self.service.now if self.service else None
        return self._request("call", expression=expression, fresh=fresh, at=at, limit=MAX_CALL_OUTPUT)

    def _allow(self, seconds: float) -> None:
        self.machine.allow(min(self.deadline, time.process_time() + seconds))

    def _request(self, operation: str, **arguments: object) -> Any:
        assert self.student
        return self._receive(self.student.request(operation, arguments))[1]

    def _receive(self, message: str) -> tuple[str, Any]:
        self.traffic += len(message)
        if self.traffic > MAX_TRAFFIC:
            raise Ended(Status.OUTPUT)
        return self.transcript.read(message)

    def _listen(self, message: str) -> str:
        match self._receive(message):
            case "events", _:
                return "null"
            case "overflow", _:
                raise Ended(Status.OUTPUT)
            case "input", prompt:
                if not self.inputs:
                    self.fields["prompt"] = text(prompt, 2000)
                    raise Ended(Status.NEEDS_INPUT)
                return json.dumps(None if self.inputs[0] is None else self.inputs.popleft())
            case "recordings", [str(service), str(operation)]:
                return json.dumps(recordings_for(self.job.replies, service, operation))
            case ("ask" | "sleep") as kind, request if self.service:
                answer = self.service.serve("answer" if kind == "ask" else "sleep", request)
                return json.dumps([answer, self.service.now])
        raise ValueError("unknown request")

    def _read(self, outcome: Any) -> tuple[Status, Error | None]:
        if "fault" in outcome:
            raise AuthorFault(text(outcome["fault"], 4000))
        return read_failure(outcome["error"], self.code) if "error" in outcome else (Status.OK, None)

    def _end(self, status: Status, seconds: float = MAX_SECONDS) -> None:
        self.fields["status"] = status
        self.fields["error"] = (
            None if status is Status.NEEDS_INPUT else limit_error(status, min(seconds, self.job.seconds))
        )

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Gives up the student's instance once it is cut off or says something of the wrong shape."""
        try:
            try:
                yield
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
                raise Ended(Status.ERROR) from error
        except Ended as ended:
            self.out_of_time = time.process_time() > self.deadline
            self.trapped |= ended.status in (Status.ERROR, Status.RECURSION, Status.TIME) and not self.out_of_time
            if self.student:
                self.student.close()
            self.student = None
            raise
