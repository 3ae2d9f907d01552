"""How attempts and marks become points. Handing in takes one step from the stored standing; regrading takes all."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, TypedDict

from lessons.format.blocks.base import CODE, Task
from lessons.grading.verdicts import Verdict
from lessons.work.models import PENDING, Attempt, Mark, Work
from lessons.work.terms import Terms

DERIVED_FIELDS = ["parts", "points", "status", "finished", "awaits_review", "misses"]
# All that counting reads of an attempt.
COUNTED_FIELDS = [
    "part",
    "number",
    "answer",
    "request",
    "verdict",
    "outcome",
    "created_at",
    "deadline",
    "after_solution",
    "automatic",
]
CENT = Decimal("0.01")


class Standing(TypedDict, total=False):
    """One part of a task, as JSON in Work.parts."""

    # The latest attempt.
    number: int
    answer: str
    request: str
    verdict: str
    outcome: dict[str, Any]
    # Attempts that count against the limit, and the wrong ones among them.
    used: int
    wrong: int
    # The attempt that counts, what it earned, and why that may be less than its verdict says.
    counted: int
    points: str
    late: bool
    after_solution: bool
    # Attempts that a teacher has yet to mark, and whose mark could change the points.
    awaiting: list[int]
    # A teacher's mark on the latest attempt, or on the whole part.
    marked: bool
    overridden: bool
    comment: str


def add_attempt(standing: Standing, attempt: Attempt, task: Task, terms: Terms, mark: Mark | None = None) -> None:
    standing.update({"number": attempt.number, "answer": attempt.answer, "request": attempt.request})
    standing.update({"verdict": attempt.verdict, "outcome": attempt.outcome})
    # A teacher's comment stays in view while the student rewords the answer.
    standing["comment"] = mark.comment if mark else standing.get("comment", "")
    standing["marked"] = bool(mark) or standing.get("overridden", False)
    if attempt.verdict == Verdict.UNCLEAR and not mark:
        return
    first = not standing.get("used")
    standing["used"] = standing.get("used", 0) + (not _given_back(attempt, terms))
    standing["wrong"] = standing.get("wrong", 0) + (attempt.verdict == Verdict.WRONG)
    if attempt.verdict != PENDING and not standing.get("overridden") and (first or terms.counts != "first"):
        _count(standing, attempt, task, terms, mark)


def _given_back(attempt: Attempt, terms: Terms) -> bool:
    """More time would be no use if the half-done draft of the first deadline had taken the last attempt."""
    return bool(attempt.deadline and (not terms.deadline or attempt.deadline < terms.deadline))


def _count(standing: Standing, attempt: Attempt, task: Task, terms: Terms, mark: Mark | None) -> None:
    late = bool(terms.deadline and attempt.created_at > terms.deadline)
    spoiled = attempt.after_solution and terms.grades(task)
    points = mark.points if mark else Decimal() if spoiled else _earned(attempt, task, terms)
    points = (points * terms.late_share if late else points).quantize(CENT, ROUND_HALF_UP)
    # Neither a draft that the deadline handed in nor an answer that cannot earn in full takes points away.
    replaces = terms.counts == "last" and not (attempt.automatic or spoiled or (late and terms.late_share < 1))
    if replaces:
        standing["awaiting"] = []
    if replaces or "points" not in standing or points > Decimal(standing["points"]):
        standing.update({"counted": attempt.number, "points": str(points), "late": late, "after_solution": spoiled})
    if Decimal(standing["points"]) >= possible_points(task, attempt.part, terms):
        standing["awaiting"] = []
    elif attempt.verdict == Verdict.REVIEW and not mark and not spoiled:
        standing["awaiting"] = [*standing.get("awaiting", []), attempt.number]


def _earned(attempt: Attempt, task: Task, terms: Terms) -> Decimal:
    earned = task.earned(attempt.part, attempt.verdict, attempt.outcome.get("shares", {}))
    return sum((points for unit, points in earned.items() if terms.marks_unit(task, unit)), Decimal())


def possible_points(task: Task, part: str, terms: Terms) -> Decimal:
    return sum((unit.points for unit in task.units_of(part) if terms.marks_unit(task, unit.id)), Decimal())


def attempts_left(standing: Standing, task: Task, part: str, terms: Terms) -> int | None:
    limit = terms.attempts_at(task, part)
    return None if limit is None else max(0, limit - standing.get("used", 0))


def recount(work: Work, attempts: Iterable[Attempt], marks: Iterable[Mark], task: Task, terms: Terms) -> None:
    """Derives the work's standing anew. A part that the lesson no longer has keeps its attempts, and earns nothing."""
    by_attempt = {(mark.part, mark.number): mark for mark in marks}
    parts: dict[str, Standing] = {part: {} for part in task.fields}
    for attempt in sorted(attempts, key=lambda attempt: attempt.number):
        if attempt.part in parts:
            add_attempt(parts[attempt.part], attempt, task, terms, by_attempt.get((attempt.part, attempt.number)))
    for part, standing in parts.items():
        if mark := by_attempt.get((part, Mark.WHOLE_PART)):
            standing.update({"points": str(mark.points), "comment": mark.comment, "marked": True, "overridden": True})
            standing.update({"awaiting": [], "late": False, "after_solution": False})
    work.parts = {part: standing for part, standing in parts.items() if standing}
    sum_up(work, task, terms)


def sum_up(work: Work, task: Task, terms: Terms) -> None:
    parts: dict[str, Standing] = {part: work.parts.get(part, {}) for part in task.fields}
    points = [Decimal(standing["points"]) for standing in parts.values() if "points" in standing]
    unsettled = {part: standing for part, standing in parts.items() if not _settled(standing, task, part, terms)}
    work.points = sum(points, Decimal()) if points else None
    work.awaits_review = any(
        standing.get("awaiting") or standing.get("verdict") == PENDING for standing in parts.values()
    )
    work.misses = max((standing.get("wrong", 0) for standing in unsettled.values()), default=0)
    work.status = Work.Status.DONE if not unsettled else Work.Status.TRIED if work.parts else Work.Status.STARTED
    if terms.shows_verdicts:
        work.finished = all(attempts_left(standing, task, part, terms) == 0 for part, standing in unsettled.items())
    else:
        work.finished = all(standing.get("used") for standing in parts.values())


def _settled(standing: Standing, task: Task, part: str, terms: Terms) -> bool:
    if standing.get("verdict") in (Verdict.RIGHT, Verdict.REVIEW):
        return True
    return "points" in standing and Decimal(standing["points"]) >= possible_points(task, part, terms) > 0


def is_pending(work: Work) -> bool:
    return bool(work.parts.get(CODE, {}).get("verdict") == PENDING)
