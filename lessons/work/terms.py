"""The conditions under which one user works on one lesson now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from operator import attrgetter
from typing import Literal

from lessons.format.blocks.base import Task

SELF_STUDY = ""
# An author's try-out of the manuscript, which is never graded work.
PREVIEW = "preview"

Counts = Literal["best", "first", "last"]


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The defaults are practice. Items are `block`, or `block/part` and `block/unit` within one."""

    scope: str = SELF_STUDY
    # Whether answers can be handed in. Drafts are saved either way.
    open: bool = True
    # For each blank or program; None for any number.
    attempts: int | None = None
    # Added to every limit for this student, a choice's one try included.
    more_attempts: int = 0
    # A choice gets one try, and an answer given after seeing the solution earns nothing.
    graded: bool = False
    counts: Counts = "best"
    deadline: datetime | None = None
    # What an answer after the deadline is worth, from 0 to 1.
    late_share: Decimal = Decimal(1)
    unmarked: frozenset[str] = frozenset()
    shows_verdicts: bool = True
    shows_solutions: bool = True
    # Whether a teacher marks open answers. Without one, the student compares with the model answer.
    has_teacher: bool = False
    # The site passes these points on. A receiver of `points_changed` needs no query to know.
    watched: bool = False
    lenient_spelling: bool = False
    accepted: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)
    # Safe HTML above the lesson, and a short label beside blocks, by block id.
    notice: str = field(default="", compare=False)
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)

    @cached_property
    def fingerprint(self) -> str:
        """Equal only for equal terms, and much quicker to compare."""
        return repr(_compared(self))

    def grades(self, task: Task) -> bool:
        return self.graded and task.id not in self.unmarked

    def attempts_at(self, task: Task, part: str) -> int | None:
        limit = 1 if self.grades(task) and task.is_choice(part) else self.attempts
        return None if limit is None else limit + self.more_attempts

    def marks_unit(self, task: Task, unit: str) -> bool:
        return f"{task.id}/{unit}" not in self.unmarked


_compared = attrgetter(*(term.name for term in fields(Terms) if term.compare))
