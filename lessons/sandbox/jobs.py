"""What to run, and the limits that every run has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

MAX_SECONDS = 5.0
MAX_MEMORY = 128 * 1024 * 1024
MAX_OUTPUT = 64 * 1024
MAX_CODE_BYTES = 64 * 1024
MAX_STEPS = 1000


class Lane(IntEnum):
    """A pool of workers. A run that outlasts its lane's processor time starts again in the next."""

    FAST = 0
    MEDIUM = 1
    SLOW = 2


@dataclass(frozen=True)
class Job:
    """The same job always gives the same result, which is what lets a run be started again."""

    code: str
    seed: int = 0
    # Epoch seconds at which the virtual clock starts.
    clock: float = 1_800_000_000.0
    # What was typed for input() so far. None is the end of the input.
    inputs: Sequence[str | None] = ()
    # Recorded replies for boto3, as docs/sandbox.md describes them.
    replies: Sequence[Mapping[str, Any]] = ()
    lane: Lane = Lane.FAST
    # Processor time for the whole job.
    seconds: float = MAX_SECONDS
    anonymous: bool = False
    trace: bool = False
    # Asks for the top-level variables that hold plain data.
    variables: bool = False

    # An author's helpers for `calls`. They run beside the student's code, so they must hold no secret.
    setup: str = ""
    # Expressions, evaluated one by one after the code.
    calls: Sequence[str] = ()
    # Processor time for each call, after which the next one gets its turn. The code itself gets four times this.
    call_seconds: float | None = None
    # Runs the code anew, in an empty namespace, before each call.
    fresh_calls: bool = False
    # An author's source for a second instance, which answers the first one's `host.ask`.
    service: str = ""

    @property
    def too_large(self) -> bool:
        typed = sum(len(line or "") + 1 for line in self.inputs)
        return max(len(self.code.encode(errors="replace")), typed) > MAX_CODE_BYTES
