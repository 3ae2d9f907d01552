"""The words in which a scenario is written: what the service replies, and what a right client then does."""

from collections.abc import Callable
from typing import NamedTuple

LOST = 0


class Reply(NamedTuple):
    status: int
    code: str = ""
    # Made from the epoch second at which the round starts.
    header: Callable[[int], dict[str, str]] = lambda start: {}
    # The seconds that a readable header asks for.
    hint: int | None = None
    throttles: bool = False
    # Whether a write took effect, whatever the client was told.
    applied: bool = False


class Step(NamedTuple):
    """One call: its reply, and the states that belong between it and the next call."""

    reply: Reply
    states: tuple[str, ...]


class Case(NamedTuple):
    # A right client makes exactly one call for each.
    steps: tuple[Step, ...]
    # The states that belong before the first call.
    before: tuple[str, ...] = ()
    name: str = ""
    budget: str = "bestellungen"
    writes: bool = False
    # Seconds after the start of the round.
    deadline: int = 60
    limit: int = 5
    honours_keys: bool = False
    allows_lookup: bool = False
    # The seconds for which an earlier case's throttle closes this one's budget.
    paused: int = 0
    checks_next_time: bool = False


# The cases that run in order on one clock.
Round = tuple[Case, ...]
