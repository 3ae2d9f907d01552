"""The host's side of an author's service, which runs in an instance of its own."""

import json
from typing import Any, NoReturn

from lessons.sandbox.jobs import Job
from lessons.sandbox.machine import Ended, Machine
from lessons.sandbox.results import Status
from lessons.sandbox.transcript import MAX_MESSAGE, text


class AuthorFault(Exception):
    """The setup, a call's expression or the service is broken."""


class Service:
    now: float

    def __init__(self, machine: Machine, job: Job) -> None:
        self._instance = machine.take(_refuse)
        self._request("start", source=job.service, seed=job.seed, at=job.clock, timezone=job.timezone)

    def serve(self, function: str, *arguments: object) -> Any:
        return self._request("serve", function=function, arguments=arguments)

    def _request(self, operation: str, **arguments: object) -> Any:
        try:
            # The first epoch ends the student's run; the service must outlive that to give its report.
            message = self._instance.request(operation, arguments, epochs=2)
            if len(message) > MAX_MESSAGE:
                raise ValueError("its answer is too large")
            _, (outcome, answer, now), _ = json.loads(message)
            self.now = float(now)
        except Ended as ended:
            raise AuthorFault(f"The service was cut off: {ended.status}") from ended
        except (ValueError, TypeError, RecursionError) as error:
            raise AuthorFault(f"The service cannot be understood: {error}") from error
        if outcome == "fault":
            raise AuthorFault(text(answer, 4000))
        if outcome == "stop":
            raise Ended(Status.STOPPED)
        return answer


def _refuse(message: str) -> NoReturn:
    raise Ended(Status.CRASHED)
