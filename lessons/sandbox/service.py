"""The host's side of an author's service, which runs in an instance of its own."""

from typing import Any, NoReturn

from lessons.sandbox.jobs import Job
from lessons.sandbox.machine import Ended, Machine
from lessons.sandbox.results import Status
from lessons.sandbox.untrusted import read_message, text


class AuthorFault(Exception):
    """The setup, a call's expression or the service is broken."""


class Service:
    now: float

    def __init__(self, machine: Machine, job: Job) -> None:
        self._instance = machine.take(_refuse)
        self._request("start", source=job.service, seed=job.seed, at=job.clock)

    def serve(self, function: str, *arguments: object) -> Any:
        return self._request("serve", function=function, arguments=arguments)

    def _request(self, operation: str, **arguments: object) -> Any:
        try:
            # The first epoch ends the student's run; the service must outlive that to give its report.
            message = self._instance.request(operation, arguments, epochs=2)
            _, (outcome, answer, now), _ = read_message(message)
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
