"""Runs untrusted Python within limits. docs/sandbox.md states the guarantees."""

from importlib import import_module
from typing import TYPE_CHECKING

from lessons.sandbox.jobs import Job, Lane
from lessons.sandbox.replies import load_replies
from lessons.sandbox.results import CallResult, Error, Result, Status
from lessons.sandbox.values import Opaque

if TYPE_CHECKING:
    from lessons.sandbox.build import BuildError, configure, ensure_built, is_built
    from lessons.sandbox.lanes import is_healthy, run, stop, submit, warm_up
else:
    # Every worker imports this package too, and would carry these two modules' libraries for nothing.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(name)
        module = "build" if name in ("BuildError", "configure", "ensure_built", "is_built") else "lanes"
        globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
        return globals()[name]


__all__ = [
    "BuildError",
    "CallResult",
    "Error",
    "Job",
    "Lane",
    "Opaque",
    "Result",
    "Status",
    "configure",
    "ensure_built",
    "is_built",
    "is_healthy",
    "load_replies",
    "run",
    "stop",
    "submit",
    "warm_up",
]
