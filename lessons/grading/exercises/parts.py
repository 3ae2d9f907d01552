"""What an author writes to have a program checked."""

from dataclasses import dataclass, replace

from lessons.grading.exercises.runs import SECONDS, SECONDS_TO_SHOW
from lessons.wording import Message, in_english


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


class BrokenSuite(Exception):
    """The author's code failed, so nothing can be said about the student's."""

    def __init__(self, line: int, cause: Message) -> None:
        super().__init__(in_english(cause))
        self.line = line
        self.cause = cause


def calls_in(text: str) -> tuple[str, ...]:
    lines = (line.strip() for line in text.split("\n"))
    return tuple(line for line in lines if line and not line.startswith("#"))
