"""What a run gave. All of it is plain data, so `Result.as_json` and `Result.from_json` lose nothing."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, Literal, Self, TypedDict

from lessons.sandbox.values import decode
from lessons.wording import Message


class Status(StrEnum):
    OK = "ok"
    ERROR = "error"
    TIME = "time"
    MEMORY = "memory"
    RECURSION = "recursion"
    OUTPUT = "output"
    NEEDS_INPUT = "needs_input"
    TOO_LARGE = "too_large"
    BUSY = "busy"
    # The fault of the server or the author, never of the student.
    CRASHED = "crashed"
    # The service ended the call.
    STOPPED = "stopped"
    # The job ended before this call had its turn.
    NOT_RUN = "not_run"


class Chunk(TypedDict):
    stream: Literal["stdout", "stderr", "input"]
    text: str


class Series(TypedDict):
    name: str
    values: list[float]


class Chart(TypedDict):
    kind: Literal["line", "bar"]
    title: str
    x_label: str
    y_label: str
    # All numbers or all labels, and as many as each series has values.
    x: list[float] | list[str]
    series: list[Series]


class Frame(TypedDict):
    # Empty for the top level.
    function: str
    # Pairs of name and short repr; a list, because PostgreSQL reorders the keys of stored objects.
    variables: list[list[str]]


class Step(TypedDict):
    # The line that is about to run, or None once the code has ended.
    line: int | None
    stack: list[Frame]
    # How many characters of the output exist by now.
    printed: int


@dataclass(frozen=True)
class Error:
    # Python's name for it, its own message and the student's lines. All three are empty for a limit.
    type: str = ""
    message: str = ""
    traceback: str = ""
    line: int | None = None
    explanation: Message | None = None

    @property
    def summary(self) -> str:
        """As in a traceback's last line."""
        return f"{self.type}: {self.message}".removesuffix(": ")


@dataclass(frozen=True)
class CallResult:
    status: Status
    encoded: Any = None
    error: Error | None = None
    printed: str = ""

    @property
    def value(self) -> object:
        """What the call returned, built from exact built-in types and `Opaque` alone."""
        return decode(self.encoded)


@dataclass(frozen=True)
class Result:
    # How the code itself ended, or the limit that ended the whole job. Each call has a status of its own.
    status: Status
    output: list[Chunk] = field(default_factory=list)
    error: Error | None = None
    # What input() is waiting with.
    prompt: str = ""
    charts: list[Chart] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    steps_cut: bool = False
    variables: dict[str, str] = field(default_factory=dict)
    calls: list[CallResult] = field(default_factory=list)
    report: Any = None
    # A fault in `setup` or `service`: the author's, not the student's.
    author_error: str = ""

    @property
    def ok(self) -> bool:
        return self.status is Status.OK

    @property
    def stdout(self) -> str:
        return "".join(chunk["text"] for chunk in self.output if chunk["stream"] != "stderr")

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        calls = [CallResult(**_typed(call)) for call in data["calls"]]
        return cls(**_typed(data | {"calls": calls}))


def _typed(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"status": Status(data["status"]), "error": data["error"] and Error(**data["error"])}
