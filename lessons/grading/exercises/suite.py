"""What an author writes to have a program checked."""

from dataclasses import dataclass, replace

from lessons.grading.exercises.runs import SECONDS
from lessons.grading.running import SECONDS_TO_SHOW


@dataclass(frozen=True)
class Group:
    """Hidden calls that earn their points together."""

    id: str
    title: str
    # One call a line or, with `generate`, Python that prints them.
    source: str
    generate: bool = False
    line: int = 0


@dataclass(frozen=True)
class Mistake:
    hint: str
    # Runs after the solution, so it repeats only the definitions that it changes.
    code: str
    line: int = 0


@dataclass(frozen=True)
class Suite:
    solution: str
    groups: tuple[Group, ...]
    examples: tuple[str, ...] = ()
    setup: str = ""
    mistakes: tuple[Mistake, ...] = ()
    # The lesson's last line before the solution.
    line: int = 0
    # Processor time for all calls to one program.
    seconds: float = SECONDS

    def for_showing(self) -> "Suite":
        """With the little time that a page can wait for."""
        return replace(self, seconds=SECONDS_TO_SHOW)


def calls_in(text: str) -> tuple[str, ...]:
    lines = (line.strip() for line in text.split("\n"))
    return tuple(line for line in lines if line and not line.startswith("#"))
