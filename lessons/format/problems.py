"""What is wrong with a lesson's source, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from lessons.wording import Message, in_english, message


@dataclass(frozen=True)
class Problem:
    line: int
    message: Message


class SourceError(Exception):
    """Carries every problem that was found, so that an author can mend them all at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__("; ".join(f"line {problem.line}: {in_english(problem.message)}" for problem in self.problems))

    @classmethod
    def at(cls, line: int, message: Message) -> Self:
        return cls([Problem(line, message)])


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """By line, and each only once."""
    distinct = {(problem.line, in_english(problem.message)): problem for problem in problems}
    return sorted(distinct.values(), key=lambda problem: problem.line)


def no_such_file(name: str) -> Message:
    return message("The course has no file `%(name)s`.", name=name[:80])
