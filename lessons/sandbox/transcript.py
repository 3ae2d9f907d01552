"""Collects what a guest reports. Nothing from there is trusted: a wrong shape raises ValueError or TypeError."""

from itertools import groupby
from typing import Any

from lessons.sandbox.jobs import MAX_OUTPUT, MAX_STEPS
from lessons.sandbox.results import Chart, Chunk, Frame, Step
from lessons.sandbox.untrusted import read_message, text, whole_number

MAX_STEP_TEXT = 1024 * 1024
MAX_CHARTS = 4
MAX_SERIES = 8
MAX_POINTS = 500
MAX_LABEL = 80


class Transcript:
    def __init__(self) -> None:
        self.charts: list[Chart] = []
        self.steps: list[Step] = []
        self.steps_cut = False
        self._written: list[tuple[Any, str]] = []
        self._room = MAX_OUTPUT
        self._step_room = MAX_STEP_TEXT

    def read(self, message: str) -> tuple[str, Any]:
        """Takes in a message's events, and returns what it is about."""
        kind, data, events = read_message(message)
        for event in events:
            self._add(event)
        return kind, data

    def take_output(self) -> list[Chunk]:
        streams = groupby(self._written, key=lambda piece: piece[0])
        chunks = [Chunk(stream=stream, text="".join(piece[1] for piece in pieces)) for stream, pieces in streams]
        self._written, self._room = [], MAX_OUTPUT
        return chunks

    def _add(self, event: object) -> None:
        match event:
            case ["stdout" | "stderr" | "input" as stream, str(written)]:
                if kept := text(written, self._room):
                    self._written.append((stream, kept))
                    self._room -= len(kept)
            case ["chart", chart] if len(self.charts) < MAX_CHARTS:
                self.charts.append(_chart(chart))
            case ["step", [line, list(stack), printed]]:
                self._step_room -= len(str(stack))
                if self._step_room < 0 or len(self.steps) > MAX_STEPS:
                    self.steps_cut = True
                else:
                    line = None if line is None else whole_number(line)
                    self.steps.append(Step(line=line, stack=list(map(_frame, stack)), printed=whole_number(printed)))
            case ["steps_cut", None]:
                self.steps_cut = True
            case _:
                raise ValueError("unknown event")


def _frame(data: Any) -> Frame:
    function, variables = data
    return Frame(
        function=text(function, MAX_LABEL),
        variables=[[text(name, MAX_LABEL), text(shown, 120)] for name, shown in variables],
    )


def _chart(data: Any) -> Chart:
    kind, title, x_label, y_label, x, series = data
    if kind not in ("line", "bar") or not 0 < len(x) <= MAX_POINTS or not 0 < len(series) <= MAX_SERIES:
        raise ValueError("not a chart")
    return Chart(
        kind=kind,
        title=text(title, MAX_LABEL),
        x_label=text(x_label, MAX_LABEL),
        y_label=text(y_label, MAX_LABEL),
        x=[text(label, MAX_LABEL) for label in x] if isinstance(x[0], str) else _numbers(x, len(x)),
        series=[{"name": text(name, MAX_LABEL), "values": _numbers(values, len(x))} for name, values in series],
    )


def _numbers(data: Any, count: int) -> list[float]:
    if len(data) != count or not all(type(number) is float and abs(number) < 1e100 for number in data):
        raise ValueError("not a chart's numbers")
    return list(data)
