"""How attempts and marks become points. Handing in takes one step from the stored standing; regrading takes all."""

from collections.abc import Collection, Iterable
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypedDict

from lessons.format.blocks.base import CODE, Task
from lessons.grading.verdicts import Verdict
from lessons.work.models import PENDING, Attempt, Mark, Work
from lessons.work.terms import Terms

DERIVED_FIELDS = ["parts", "points", "status", "finished", "awaits_review", "misses"]
CENT = Decimal("0.01")


class AttemptRow(NamedTuple):
    """All that grading and counting read of an Attempt. Building the model takes longer than either."""

    pk: int
    work_id: int
    part: str
    number: int
    answer: str
    request: str
    seed: int
    verdict: str
    outcome: dict[str, Any]
    created_at: datetime
    deadline: datetime | None
    after_solution: bool
    automatic: bool
    asked_again: bool


AnyAttempt = Attempt | AttemptRow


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


def add_attempt(standing: Standing, attempt: AnyAttempt, task: Task, terms: Terms, mark: Mark | None = None) -> None:
    standing["number"], standing["answer"], standing["request"] = attempt.number, attempt.answer, attempt.request
    standing["verdict"], standing["outcome"] = attempt.verdict, attempt.outcome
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


def _given_back(attempt: AnyAttempt, terms: Terms) -> bool:
    """More time would be no use if the half-done draft of the first deadline had taken the last attempt."""
    return bool(attempt.deadline and (not terms.deadline or attempt.deadline < terms.deadline))


def _count(standing: Standing, attempt: AnyAttempt, task: Task, terms: Terms, mark: Mark | None) -> None:
    late = bool(terms.deadline and attempt.created_at > terms.deadline)
    spoiled = attempt.after_solution and terms.grades(task)
    shares = tuple(attempt.outcome.get("shares", {}).items())
    earned = Decimal() if spoiled else _earned(task, attempt.part, attempt.verdict, shares, terms.unmarked)
    points = mark.points if mark else earned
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


def possible_points(task: Task, part: str, terms: Terms) -> Decimal:
    return _earned(task, part, Verdict.RIGHT, (), terms.unmarked)


@lru_cache(maxsize=8192)
def _earned(
    task: Task, part: str, verdict: str, shares: tuple[tuple[str, str], ...], unmarked: frozenset[str]
) -> Decimal:
    """Takes of the terms only what it needs, since whole terms are slow to hash."""
    earned, terms = task.earned(part, verdict, dict(shares)), Terms(unmarked=unmarked)
    return sum((points for unit, points in earned.items() if terms.marks_unit(task, unit)), Decimal())


def attempts_left(standing: Standing, task: Task, part: str, terms: Terms) -> int | None:
    limit = terms.attempts_at(task, part)
    return None if limit is None else max(0, limit - standing.get("used", 0))


def recount(
    work: Work,
    attempts: Iterable[AnyAttempt],
    marks: Iterable[Mark],
    task: Task,
    terms: Terms,
    only: Collection[str] | None = None,
) -> None:
    """Derives the standing anew, or that of `only` these parts. A part that the lesson no longer has earns nothing."""
    by_attempt = {(mark.part, mark.number): mark for mark in marks}
    parts: dict[str, Standing] = {part: {} for part in task.fields if only is None or part in only}
    for attempt in sorted(attempts, key=attrgetter("number")):
        if attempt.part in parts:
            add_attempt(parts[attempt.part], attempt, task, terms, by_attempt.get((attempt.part, attempt.number)))
    for part, standing in parts.items():
        if mark := by_attempt.get((part, Mark.WHOLE_PART)):
            standing.update({"points": str(mark.points), "comment": mark.comment, "marked": True, "overridden": True})
            standing.update({"awaiting": [], "late": False, "after_solution": False})
    work.parts = {part: standing for part in task.fields if (standing := parts.get(part, work.parts.get(part)))}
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
