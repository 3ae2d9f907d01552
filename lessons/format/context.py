"""What the blocks of one lesson share while they are read."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lessons.format.decoding import decode
from lessons.format.problems import Problem, SourceError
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
    problems: list[Problem] = field(default_factory=list)
    outline: list[Heading] = field(default_factory=list)
    blanks: int = 0

    def report(self, line: int, problem: Message) -> None:
        self.problems.append(Problem(line, problem))

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Notes the problems that end one piece of the lesson, so that the next piece is still read."""
        try:
            yield
        except SourceError as error:
            self.problems += error.problems

    def text_of(self, name: str, line: int) -> str:
        if name not in self.files.names:
            raise SourceError.at(line, message("The course has no file `%(name)s`.", name=name))
        return decode(self.files.read(name), name, line)
