"""Runs untrusted Python within limits. docs/sandbox.md states the guarantees."""

from lessons.sandbox.build import BuildError, configure, ensure_built, is_built
from lessons.sandbox.jobs import Job, Lane
from lessons.sandbox.lanes import is_healthy, run, stop, submit, warm_up
from lessons.sandbox.replies import load_replies
from lessons.sandbox.results import CallResult, Error, Result, Status
from lessons.sandbox.values import Opaque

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
