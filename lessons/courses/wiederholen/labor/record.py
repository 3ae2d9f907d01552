"""What the service writes down about a client. Times are seconds since the start of the round."""

from typing import NamedTuple

from .script import Case, Step


class Note(NamedTuple):
    state: str
    attempts: object
    next_time: float | None
    # Its place in the timeline.
    event: int


class Gap:
    """All that happens from one call to the next. A case's first gap lies before any call, and has no step."""

    def __init__(self, step: Step | None, began: float, call_event: int | None = None, key: str | None = None) -> None:
        self.step = step
        self.began = self.ended = began
        self.call_event = call_event
        self.reply_event: int | None = None
        self.key = key
        self.notes: list[Note] = []
        self.lookups: list[float] = []
        # Every value that the case's budget had in `dienst.pausen`.
        self.pauses: set[float] = set()
        self.wait_event: int | None = None
        self.next_call_event: int | None = None

    @property
    def wait(self) -> float:
        return self.ended - self.began


class Record:
    """One case. Gap number n follows call number n."""

    def __init__(self, case: Case, began: float, pause_end: float) -> None:
        self.case = case
        # What the client had entered in `dienst.pausen` for this budget when the case began.
        self.pause_end = pause_end
        self.gaps = [Gap(None, began)]
        self.draws = 0
        self.waits_forever = False

    @property
    def calls(self) -> int:
        return len(self.gaps) - 1


class Fault(NamedTuple):
    sentence: str
    # The event in the timeline that shows it.
    event: int | None = None
