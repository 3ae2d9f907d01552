"""Where a chart's shapes go, in percent. Only shapes stretch with the page, so words keep the reader's size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Self

from django.utils.formats import number_format

from lessons.sandbox.results import Chart

MAX_MARKERS = 12
# Lines differ in marker and dashes as well as in colour.
MARKERS = (
    "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    "M-4-4h8v8h-8z",
    "M0-5l5 9h-10z",
    "M0-6l5 6-5 6-5-6z",
    "M0 5l5-9h-10z",
    "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
    "M-4-5l9 5-9 5z",
    "M4-5l-9 5 9 5z",
)
DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 5", "16 6", "2 8", "8 3 2 3 2 3")
COLOURS = 6


@dataclass(frozen=True)
class Scale:
    """Decimals, since the difference of two floats can overflow and round numbers should stay round."""

    ticks: list[Decimal]

    @classmethod
    def around(cls, values: Sequence[float], steps: int, *, whole: bool = False) -> Self:
        low, high = Decimal(str(min(values, default=0))), Decimal(str(max(values, default=0)))
        span = (high - low) or abs(high) or Decimal(1)
        unit = Decimal(10) ** (span / steps).adjusted()
        step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * steps >= span)
        step = max(step, Decimal(1)) if whole else step
        first = math.floor(low / step)
        return cls([step * number for number in range(first, max(math.ceil(high / step), first + 1) + 1)])

    def place(self, value: float) -> float:
        return float(100 * (Decimal(str(value)) - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]))


def written(value: float | Decimal | str) -> str:
    if isinstance(value, str):
        return value
    short = Decimal(f"{value:.10g}").normalize()
    return number_format(Decimal(f"{short:f}")) if abs(short.adjusted()) < 10 else f"{short:.3g}"


def draw_lines(chart: Chart) -> dict[str, Any]:
    xs = chart["x"]
    numbers = [x for x in xs if not isinstance(x, str)]
    if numbers:
        across = Scale.around(numbers, 5, whole=all(x % 1 == 0 for x in numbers))
        places, x_ticks = [across.place(x) for x in numbers], [written(tick) for tick in across.ticks]
    else:
        places = [100 * index / max(len(xs) - 1, 1) for index in range(len(xs))]
        x_ticks = [written(x) for x in (xs if len(xs) <= 7 else [xs[0], xs[-1]])]
    up = Scale.around([value for series in chart["series"] for value in series["values"]], 5)
    lines = []
    for number, series in enumerate(chart["series"]):
        points = [(f"{x:.2f}", f"{100 - up.place(y):.2f}") for x, y in zip(places, series["values"], strict=False)]
        lines.append(
            {
                "name": series["name"],
                "colour": number % COLOURS + 1,
                "marker": MARKERS[number % len(MARKERS)],
                "dashes": DASHES[number % len(DASHES)],
                "points": " ".join(map(",".join, points)),
                "marked": points[:: math.ceil(len(points) / MAX_MARKERS) or 1],
            }
        )
    rules = "".join(f"M0 {100 * index / (len(up.ticks) - 1):.2f}h100" for index in range(len(up.ticks)))
    return {"lines": lines, "rules": rules, "x_ticks": x_ticks, "y_ticks": [written(y) for y in reversed(up.ticks)]}


def draw_bars(chart: Chart) -> dict[str, Any]:
    """Bars lie on their side with name and value beside them, which leaves room for any label at any width."""
    scale = Scale.around([0, *(value for series in chart["series"] for value in series["values"])], 50)
    zero = scale.place(0)

    def bar(number: int, name: str, value: float) -> dict[str, Any]:
        end = scale.place(value)
        shape = {"x": f"{min(zero, end):.2f}", "width": f"{abs(end - zero):.2f}"}
        return {"name": name, "colour": number % COLOURS + 1, "value": written(value), **shape}

    columns = [[bar(n, one["name"], value) for value in one["values"]] for n, one in enumerate(chart["series"])]
    return {"groups": [(written(x), bars) for x, *bars in zip(chart["x"], *columns, strict=False)]}


def table_rows(chart: Chart) -> list[list[str]]:
    columns = [series["values"] for series in chart["series"]]
    return [[written(cell) for cell in row] for row in zip(chart["x"], *columns, strict=False)]
