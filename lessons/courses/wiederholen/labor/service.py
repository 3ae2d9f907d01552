"""The lab's service, which answers the requests of `driver.py`.

A scenario (`scenarios.py`) has rounds, and a round has cases (`script.py`). Each round is played twice (`play.py`),
which leaves a record for each case (`record.py`). The first play in which `judge.py` finds a fault ends the scenario.
"""

from collections.abc import Iterator
from itertools import product
from random import randrange
from typing import Any

from .judge import round_faults, twin_faults
from .play import Play
from .record import Fault
from .scenarios import draw_rounds
from .wait_rules import pause_faults

# Friday, 15 January 2027, 08:00 UTC.
MORNING = 1_800_000_000
CHANCES = (0.25, 0.75)
MOST_IDLE_REQUESTS = 300
SHARED_BUDGET = "17"
UNFINISHED = Fault("Ihr Programm hat den Fall nicht zu Ende bearbeitet.")

# The scenario on the shared budget also looks at the throttles of all earlier ones, so that they need no second run.
faultless: list[tuple[str, Play]] = []


def draw_plays(scenario: str) -> Iterator[Play]:
    start = MORNING + randrange(6 * 3600)
    plays = list(product(draw_rounds(scenario), CHANCES))
    for number, (cases, chance) in enumerate(plays, 1):
        caption = f"Durchlauf {number} von {len(plays)}, mit der Zufallszahl {chance}".replace(".", ",")
        # Each play starts after the last has ended, so that a client never sees the clock go back.
        yield Play(cases, start + 600 * number, chance, caption)


class Scenario:
    def __init__(self, name: str) -> None:
        self.name = name
        self.plays = list(draw_plays(name))
        self.play = self.plays[0]
        self.passed = 0
        self.fault: Fault | None = None
        self.idle_requests = 0

    @property
    def now(self) -> float:
        return self.play.start + self.play.elapsed

    @property
    def over(self) -> bool:
        return self.play.cut_short or self.fault is not None

    def answer(self, request: list[Any]) -> object:
        verb, pauses, *arguments = request
        self.play.see_pauses(pauses)
        self.idle_requests += 1
        if self.idle_requests > MOST_IDLE_REQUESTS:
            self.fault = Fault("Ihr Programm dreht sich im Kreis. Die Uhr läuft nur weiter, wenn Sie warten.")
        match verb:
            case "fall":
                return self.play.next_case(pauses)
            case "weiter":
                return self.move_on()
            case "sende":
                return self.play.send(*arguments)
            case "frage_nach":
                return self.play.look_up()
            case "jetzt":
                return self.now
            case "zufall":
                return self.play.draw()
            case "warte":
                self.sleep(*arguments)
            case "notiere":
                self.play.note(*arguments)
        return None

    def sleep(self, duration: float) -> None:
        self.play.wait(duration)
        if duration > 0:
            self.idle_requests = 0

    def move_on(self) -> bool:
        """Judges the play that has just ended, and says whether another follows."""
        self.fault = self.first_fault()
        if self.fault is None and self.play.chance != CHANCES[0]:
            self.fault = next(twin_faults(self.play.records, self.plays[self.passed - 1].records), None)
        self.passed += self.fault is None
        if self.fault or self.passed == len(self.plays):
            return False
        self.play, self.idle_requests = self.plays[self.passed], 0
        return True

    def first_fault(self) -> Fault | None:
        unfinished = len(self.play.records) < len(self.play.cases)
        return next(round_faults(self.play.records), UNFINISHED if unfinished else None)

    def report(self) -> dict[str, object]:
        if self.passed < len(self.plays):
            return shown(self.play, self.fault or self.first_fault() or UNFINISHED)
        faultless.extend((self.name, play) for play in self.plays)
        if self.name == SHARED_BUDGET:
            for name, play in faultless:
                if fault := next(pause_faults(play.records[0]), None):
                    return shown(play, Fault(f"Rückblick auf Szenario {name}: {fault.sentence}", fault.event))
        return shown(self.play, None)


def shown(play: Play, fault: Fault | None) -> dict[str, object]:
    return {
        "caption": play.caption,
        "timeline": play.timeline,
        "fault": fault and fault.sentence,
        "fault_at": fault and fault.event,
    }
