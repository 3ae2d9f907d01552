"""`import chart`: line and bar charts below a cell's output."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from . import channel

MAX_CHARTS = 4
MAX_SERIES = 8
MAX_POINTS = 500
_drawn = 0


class ChartError(ValueError):
    __module__ = "chart"


def line(x: Any, y: Any = None, *, title: str = "", x_label: str = "", y_label: str = "") -> None:
    """Draws y over x. For several lines, y is a dictionary from name to numbers. x may be left out."""
    _draw("line", x, y, title, x_label, y_label)


def bar(x: Any, y: Any = None, *, title: str = "", x_label: str = "", y_label: str = "") -> None:
    """Draws a bar for each label in x, or for each entry of a dictionary from label to number."""
    _draw("bar", x, y, title, x_label, y_label)


def _draw(kind: str, x: Any, y: Any, *labels: str) -> None:
    global _drawn
    if y is None and isinstance(x, Mapping) and not any(isinstance(value, Iterable) for value in x.values()):
        x, y = x.keys(), x.values()
    elif y is None:
        x, y = None, x
    named = y if isinstance(y, Mapping) else {"": y}
    series = [[str(name), _numbers(values)] for name, values in named.items()]
    x = list(range(1, len(series[0][1]) + 1) if x is None and series else x or ())
    if not x or not series or any(len(values) != len(x) for _, values in series):
        raise ChartError("x and y must have the same length, above 0")
    if _drawn >= MAX_CHARTS or len(series) > MAX_SERIES or len(x) > MAX_POINTS:
        raise ChartError(f"at most {MAX_CHARTS} charts, {MAX_SERIES} series and {MAX_POINTS} points")
    _drawn += 1
    numeric = kind == "line" and all(isinstance(value, int | float) for value in x)
    channel.emit("chart", [kind, *map(str, labels), _numbers(x) if numeric else [str(value) for value in x], series])


def _numbers(values: Any) -> list[float]:
    try:
        numbers = [math.fsum([value]) for value in values]
    except (TypeError, OverflowError):
        numbers = [math.nan]
    if not all(abs(number) < 1e100 for number in numbers):
        raise ChartError("the values must be a list of finite numbers")
    return numbers
