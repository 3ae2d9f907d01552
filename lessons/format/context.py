"""What the blocks of one lesson share while they are read."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lessons.format import limits
from lessons.format.decoding import decode
from lessons.format.limits import MAX_PROBLEMS, Limit, PastLimit
from lessons.format.problems import Problem, SourceError, no_such_file
from lessons.wording import Message, message


@dataclass(frozen=True)
class Files:
    """The images and data of a course, by name. A lesson can reach nothing else."""

    names: Collection[str] = ()
    read: Callable[[str], bytes] = field(default=lambda name: b"")
    url: Callable[[str], str] = str


@dataclass(frozen=True)
class Heading:
    anchor: str
    title: str


@dataclass
class Context:
    files: Files
    lang: str = "de"
    # A block with own numbers is read anew for each student, within its share of the lesson's limits.
    share: float = 1
    problems: list[Problem] = field(default_factory=list)
    outline: list[Heading] = field(default_factory=list)
    # Characters of code that were coloured.
    coloured: int = 0
    _spent: Counter[Limit] = field(default_factory=Counter)

    def report(self, line: int, problem: Message) -> None:
        if len(self.problems) >= MAX_PROBLEMS:
            raise PastLimit.at(line, message("The check stops here. Mend the mistakes above first."))
        self.problems.append(Problem(line, problem))

    def spend(self, limit: Limit, amount: int, line: int) -> None:
        self._spent[limit] += amount
        if self._spent[limit] > limit.amount * self.share:
            too_large = message("A block with own numbers can have a tenth of a lesson's limits. Split this one.")
            raise limit.refusal(line) if self.share == 1 else PastLimit.at(line, too_large)

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Notes the problems that end one piece of the lesson, so that the next piece is still read."""
        try:
            yield
        except PastLimit:
            raise
        except SourceError as error:
            for problem in error.problems:
                self.report(problem.line, problem.message)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Raises one SourceError at the end, if anything was reported or raised inside."""
        try:
            yield
        except SourceError as error:
            self.problems += error.problems[:MAX_PROBLEMS]
        if self.problems:
            raise SourceError(self.problems)

    def text_of(self, name: str, line: int) -> str:
        if name not in self.files.names:
            raise SourceError.at(line, no_such_file(name))
        content = self.files.read(name)
        self.spend(limits.DATA, len(content), line)
        return decode(content, name, line)
