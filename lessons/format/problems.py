"""What is wrong with a lesson's source, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from lessons.wording import Message, in_english


@dataclass(frozen=True)
class Problem:
    line: int
    message: Message


class SourceError(Exception):
    """Carries every problem that was found, so that an author can mend them all at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line)
        super().__init__("; ".join(f"line {problem.line}: {in_english(problem.message)}" for problem in self.problems))

    @classmethod
    def at(cls, line: int, message: Message) -> "SourceError":
        return cls([Problem(line, message)])
