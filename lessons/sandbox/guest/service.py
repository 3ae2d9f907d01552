"""An author's service, which has an instance to itself."""

import sys
from types import ModuleType
from typing import Any

from . import clock, console, failures, host

_service = ModuleType("service")
vars(_service).update(begin=lambda index: None, sleep=clock.sleep, report=lambda: None)


def start(source: str, seed: int, at: float) -> list[Any]:
    console.grading = True
    clock.start(at)
    clock.seed(seed)
    sys.modules["service"] = _service
    try:
        exec(compile(source, "service.py", "exec", dont_inherit=True), vars(_service))
    except BaseException as error:
        return ["fault", failures.for_author(error), clock.moment]
    return ["ok", None, clock.moment]


def serve(function: str, arguments: list[Any]) -> list[Any]:
    try:
        return ["ok", getattr(_service, function)(*arguments), clock.moment]
    except host.Stop:
        return ["stop", None, clock.moment]
    except BaseException as error:
        return ["fault", failures.for_author(error), clock.moment]
