"""What every kind of block has. A kind is a class here and a template `lessons/blocks/<kind>.html`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar

from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.problems import Problem
from lessons.format.settings import Id, Settings
from lessons.grading.keys import MAX_ANSWER_LENGTH, TOO_LONG
from lessons.grading.verdicts import Outcome, Verdict
from lessons.sandbox import Error, Job, Status
from lessons.sandbox.limits import explain_limit
from lessons.wording import Message, message

# The name of the one field, and so of the one part, of a block that holds a program.
CODE = "code"


class BlockOptions(Settings):
    id: Id


class TaskOptions(BlockOptions):
    shown: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Block:
    kind: ClassVar[str]
    # Whether readers leave work in it. Such a block needs an id.
    takes_work: ClassVar[bool] = False
    option_model: ClassVar[type[Settings]] = Settings
    part_names: ClassVar[tuple[str, ...]] = ()

    id: str = ""
    title: str = ""
    line: int
    # The student's own numbers, if the block was made from some.
    values: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, directive: Directive, context: Context) -> "Block":
        """Raises SourceError for what leaves no block, and reports lesser problems to the context."""
        raise NotImplementedError

    @property
    def fields(self) -> Sequence[str]:
        """The names under which a draft holds this block's text."""
        return ()

    def for_seed(self, seed: int) -> "Block":
        """The block as the student with this seed sees it."""
        return self

    def problems(self, seed: int) -> Iterator[Problem]:
        """What only trying the block shows: a cell that fails, a solution that does not pass."""
        yield from ()


@dataclass(frozen=True)
class Unit:
    """What earns points of its own: a blank, a group of tests, a lab's stage."""

    id: str
    title: str
    points: Decimal


@dataclass(frozen=True)
class Answer:
    part: str
    text: str
    # Stable for one student in one lesson.
    student_seed: int = 0
    # New for each attempt, and kept with it.
    attempt_seed: int = 0
    accepted: Sequence[str] = ()
    lenient_spelling: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Task(Block):
    """A block that is graded. Each of its fields is a part that is answered, and tried again, on its own."""

    takes_work = True
    option_model = TaskOptions
    # Whether grading runs code, and so takes too long for a transaction.
    needs_sandbox: ClassVar[bool] = False

    units: tuple[Unit, ...]
    # The lesson itself shows the answers.
    shown: bool = False

    @cached_property
    def points(self) -> Decimal:
        return sum((unit.points for unit in self.units), Decimal())

    def units_of(self, part: str) -> Sequence[Unit]:
        return self.units

    def earned(self, part: str, verdict: str, shares: Mapping[str, Any]) -> dict[str, Decimal]:
        """The points of each unit for an answer with this verdict and these shares."""
        whole = verdict == Verdict.RIGHT
        return {
            unit.id: round(unit.points * Decimal(1 if whole else shares.get(unit.id, 0)), 2)
            for unit in self.units_of(part)
        }

    def is_choice(self, part: str) -> bool:
        return False

    def is_starter(self, text: str) -> bool:
        return False

    def too_long(self, text: str) -> Message | None:
        return TOO_LONG if len(text) > MAX_ANSWER_LENGTH else None

    def label(self, part: str) -> str:
        """A part's name for people, beside the block's title."""
        return ""

    def solution_of(self, part: str) -> str:
        raise NotImplementedError

    def grade(self, answer: Answer) -> Outcome:
        """Raises GradingUnavailable if the sandbox could not take the job; that says nothing about the answer."""
        raise NotImplementedError


@dataclass(frozen=True)
class Hint:
    html: str
    # Hints open one at a time within their topic, such as a lab's stage.
    topic: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class CodeTask(Task):
    """A task whose answer is one program."""

    needs_sandbox = True

    html: str
    starter: str
    solution: str
    hints: tuple[Hint, ...] = ()
    # The author's helpers, which are there when the student runs the code without handing it in.
    setup: str = ""

    @property
    def fields(self) -> Sequence[str]:
        return (CODE,)

    def solution_of(self, part: str) -> str:
        return self.solution

    def is_starter(self, text: str) -> bool:
        return text.strip() == self.starter.strip()

    def too_long(self, text: str) -> Message | None:
        return explain_limit(Status.TOO_LARGE) if Job(text).too_large else None


def problems_from(error: Error, line: int) -> Iterator[Problem]:
    """For an error in an author's code, whose first line follows `line`."""
    line += error.line or 0
    if error.type:
        yield Problem(line, message("This code ends with an error: `%(error)s`", error=error.summary))
    if error.explanation:
        yield Problem(line, error.explanation)
