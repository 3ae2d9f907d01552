"""Runs untrusted Python within limits. docs/sandbox.md states the guarantees."""

from lessons.sandbox.jobs import Job, Lane
from lessons.sandbox.results import CallResult, Error, Result, Status
from lessons.sandbox.values import Opaque

__all__ = ["CallResult", "Error", "Job", "Lane", "Opaque", "Result", "Status"]
