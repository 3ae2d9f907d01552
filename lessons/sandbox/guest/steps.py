"""Records each line that the student's code runs, for stepping through it afterwards."""

import reprlib
import sys
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any

from . import channel, console

MAX_FRAMES = 8
MAX_VARIABLES = 24


class _Short(reprlib.Repr):
    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        # reprlib would sort the keys, and a learner should see their real order.
        if level <= 0 and x:
            return "{...}"
        items = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in islice(x.items(), 8)]
        return "{" + ", ".join(items + ["..."] * (len(x) > 8)) + "}"

    def repr_instance(self, x: Any, level: int) -> str:
        kind: Any = type(x)
        if kind.__repr__ is object.__repr__ and hasattr(x, "__dict__"):
            return f"{kind.__name__} {self.repr_dict(vars(x), level)}"
        return super().repr_instance(x, level)


_short = _Short()
vars(_short).update(maxlevel=3, maxlist=12, maxtuple=12, maxset=12, maxstring=60, maxother=80)


def _show(value: object) -> str:
    try:
        return _short.repr(value)[:120]
    except Exception:
        return f"<{type(value).__name__}>"


def _variables(names: Any) -> list[list[str]]:
    shown = (
        [name, _show(value)]
        for name, value in list(names.items())
        if str(name).isidentifier()
        and not name.startswith("__")
        and not isinstance(value, ModuleType | FunctionType | type)
    )
    return list(islice(shown, MAX_VARIABLES))


class Recorder:
    def __init__(self, file: str, limit: int) -> None:
        self.file = file
        self.room = limit

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != self.file:
            return None
        if event == "line":
            self.room -= 1
            if self.room < 0:
                sys.settrace(None)
                channel.emit("steps_cut", None)
                return None
            channel.emit("step", [frame.f_lineno, self._stack(frame), console.printed])
        return self.trace

    def finish(self, names: dict[str, Any]) -> None:
        sys.settrace(None)
        if self.room >= 0:
            channel.emit("step", [None, [["", _variables(names)]], console.printed])

    def _stack(self, frame: FrameType | None) -> list[Any]:
        frames = []
        while frame:
            if frame.f_code.co_filename == self.file:
                frames.append(frame)
            frame = frame.f_back
        frames[MAX_FRAMES - 1 : -1] = []
        return [[f.f_code.co_name.replace("<module>", ""), _variables(f.f_locals)] for f in reversed(frames)]
