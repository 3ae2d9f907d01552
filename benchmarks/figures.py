"""One measured figure, and the ways to take one."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = "ms"
    baseline: float | None = None
    # Bounds on the ratio to the baseline if there is one, and otherwise on the value.
    at_most: float | None = None
    at_least: float | None = None
    # The bounds are on the value even so.
    absolute: bool = False
    # Of a request. BEGIN and COMMIT count too.
    queries: int | None = None
    # Why a request has no bound of 30 ms, such as "hashes a password".
    slow: str = ""

    @property
    def ratio(self) -> float | None:
        return self.value / self.baseline if self.baseline else None

    @property
    def holds(self) -> bool:
        judged = self.value if self.ratio is None or self.absolute else self.ratio
        return (self.at_most is None or judged <= self.at_most) and (self.at_least is None or judged >= self.at_least)


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def medians(*actions: Callable[[], object], rounds: int = 200, seconds: float = 2, warm_ups: int = 3) -> list[float]:
    """In ms. The actions take turns, so that a slow moment of the machine hits them all."""
    for action in actions * warm_ups:
        action()
    times: list[list[float]] = []
    end = time.monotonic() + seconds
    while not times or (len(times) < rounds and time.monotonic() < end):
        times.append([timed(action) for action in actions])
    return [statistics.median(column) for column in zip(*times, strict=True)]


def percentile_95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
