"""What grading says about one answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Any

from lessons.wording import Message, in_english


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNCLEAR = "unclear"
    REVIEW = "review"


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    feedback: Message | None = None
    # Code only: the share, from 0 to 1, that was earned of each test group or lab stage.
    shares: Mapping[str, Decimal] = field(default_factory=dict)
    # Code only: JSON for the block's result template, such as the first failing call or a lab's timelines.
    details: Mapping[str, Any] = field(default_factory=dict)


class GradingUnavailable(Exception):
    """The sandbox was busy or broke down. The answer is graded again later, and is not wrong for it."""


class BrokenGrader(Exception):
    """The author's code in an exercise or a lab failed, so nothing can be said about the student's."""

    def __init__(self, cause: Message, line: int = 0) -> None:
        super().__init__(in_english(cause))
        self.cause, self.line = cause, line
