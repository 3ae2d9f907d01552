"""What a student may see of their work on a block. Templates get this, and never the stored standing."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from lessons.format.blocks.base import CodeTask, Task
from lessons.grading.verdicts import Verdict
from lessons.wording import Message
from lessons.work.models import PENDING, Work
from lessons.work.standing import Standing, attempts_left
from lessons.work.terms import Terms

# In place of any verdict while the terms hide them.
RECEIVED = "received"


@dataclass(frozen=True)
class ShownPart:
    text: str = ""
    # The latest attempt's answer and verdict: a Verdict, PENDING or RECEIVED.
    answer: str = ""
    verdict: str = ""
    feedback: Message | None = None
    details: dict[str, Any] = field(default_factory=dict)
    # Title, points earned and points possible of each test group or stage.
    units: list[tuple[str, Decimal, Decimal]] = field(default_factory=list)
    attempts_left: int | None = None
    refusal: Message | None = None
    solution: str = ""
    # The solution is there to compare with, since no teacher will mark the answer.
    compares: bool = False
    points: Decimal | None = None
    marked: bool = False
    comment: str = ""
    late: bool = False
    after_solution: bool = False

    @property
    def outdated(self) -> bool:
        """The text has changed since it got its verdict."""
        return bool(self.verdict) and self.text.strip() != self.answer.strip()


def show_part(task: Task, part: str, work: Work, terms: Terms, refusal: Message | None = None) -> ShownPart:
    standing: Standing = work.parts.get(part, {})
    verdict = shown_verdict(standing.get("verdict", ""), terms)
    compares = verdict == Verdict.REVIEW and not terms.has_teacher and terms.shows_solutions
    revealed = terms.shows_solutions and part in work.revealed
    return ShownPart(
        text=work.draft.get(part, task.starter if isinstance(task, CodeTask) else ""),
        answer=standing.get("answer", ""),
        verdict=verdict,
        attempts_left=attempts_left(standing, task, part, terms),
        refusal=refusal,
        solution=task.solution_of(part) if revealed or compares else "",
        compares=compares,
        **(_results(task, part, standing, terms) if terms.shows_verdicts and standing else {}),
    )


def shown_verdict(verdict: str, terms: Terms) -> str:
    return verdict if terms.shows_verdicts or not verdict else RECEIVED


def tally(parts: Collection[ShownPart]) -> dict[str, int]:
    """How many parts have each verdict."""
    verdicts = Counter(part.verdict for part in parts)
    if verdicts[Verdict.REVIEW]:
        verdicts["to_compare"] = sum(part.compares for part in parts)
        verdicts["unmarked"] = sum(part.verdict == Verdict.REVIEW and not part.marked for part in parts)
    return {**verdicts, "all": len(parts), "tried": len(parts) - verdicts[""]}


def _results(task: Task, part: str, standing: Standing, terms: Terms) -> dict[str, Any]:
    outcome, verdict = standing.get("outcome", {}), standing.get("verdict", PENDING)
    earned = task.earned(part, verdict, outcome.get("shares", {})) if "shares" in outcome else {}
    units = [unit for unit in task.units_of(part) if earned and terms.marks_unit(task, unit.id)]
    return {
        "feedback": outcome.get("feedback"),
        "details": outcome.get("details", {}),
        "units": [(unit.title, earned[unit.id], unit.points) for unit in units],
        "points": Decimal(standing["points"]) if "points" in standing else None,
        "marked": standing.get("marked", False),
        "comment": standing.get("comment", ""),
        "late": standing.get("late", False),
        "after_solution": standing.get("after_solution", False),
    }
