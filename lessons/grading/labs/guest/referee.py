"""Stands between the sandbox and an author's service, and leads it through the scenarios."""

import random
from collections.abc import Callable, Sequence
from typing import Any


class Referee:
    def __init__(self, host: Any, scenario_class: Callable[[str], Any], ids: Sequence[str], seed: int) -> None:
        self.host, self.scenario_class, self.ids, self.seed = host, scenario_class, ids, seed
        self.scenarios: dict[str, Any] = {}
        self.failures: dict[str, str] = {}
        self.id = ""
        self.running = self.abandoned = False

    def begin(self, index: int) -> None:
        # A scenario that never ended has used up its time. Letting each of the others do so would take seconds.
        self.abandoned |= self.running
        if not self.abandoned:
            self.id = self.ids[index]
            random.seed(f"{self.seed}/{self.id}")
            self.scenarios[self.id] = self.scenario_class(self.id)
            self.set_clock()

    def answer(self, request: Any) -> Any:
        if self.abandoned:
            raise self.host.Stop
        if request in ("start", "end"):
            self.running = request == "start"
            return None
        return self.pass_on(lambda scenario: scenario.answer(request["ask"]))

    def sleep(self, seconds: float) -> None:
        self.pass_on(lambda scenario: scenario.sleep(seconds) if hasattr(scenario, "sleep") else None)

    def pass_on(self, action: Callable[[Any], Any]) -> Any:
        scenario = self.scenarios[self.id]
        try:
            answer = action(scenario)
        except Exception as error:
            # The student's code can send anything, so this fails one scenario and not the lab.
            self.failures[self.id] = repr(error)
        else:
            if not getattr(scenario, "over", False):
                self.set_clock()
                return answer
        self.running = False
        raise self.host.Stop

    def set_clock(self) -> None:
        if (now := getattr(self.scenarios[self.id], "now", None)) is not None:
            self.host.set_clock(now)

    def report(self) -> dict[str, Any]:
        return {
            name: {"fault": None, "failure": self.failures[name]} if name in self.failures else scenario.report()
            for name, scenario in self.scenarios.items()
        }
