"""A user's own work as plain data, without what the terms still hide from them."""

from collections.abc import Iterator
from typing import Any

from lessons.work.models import Work
from lessons.work.policy import get_policy
from lessons.work.terms import PREVIEW, SELF_STUDY


def export_work(user: Any) -> Iterator[dict[str, Any]]:
    rows = (
        Work.objects.filter(user=user).select_related("lesson__course").prefetch_related("attempts__regrades", "marks")
    )
    shows: dict[tuple[int, str], bool] = {}
    for work in rows.order_by("lesson", "scope", "pk"):
        key = (work.lesson_id, work.scope)
        if key not in shows:
            terms = get_policy().terms(user, work.lesson, work.scope)
            shows[key] = terms.shows_verdicts if terms else work.scope in (SELF_STUDY, PREVIEW)
        yield _exported(work, verdicts=shows[key])


def _exported(work: Work, *, verdicts: bool) -> dict[str, Any]:
    attempts = []
    for attempt in work.attempts.all():
        names = ["part", "number", "answer", "values", "revision", "created_at", "automatic", "after_solution"]
        attempts.append(_pick(attempt, *names))
        if verdicts:
            regrades = [_pick(regrade, "before", "verdict", "created_at") for regrade in attempt.regrades.all()]
            attempts[-1] |= {"verdict": attempt.verdict, "outcome": attempt.outcome, "regrades": regrades}
    exported = {"lesson": work.lesson.slug, **_pick(work, "scope", "block", "draft", "saved_at", "hints", "revealed")}
    if verdicts:
        marks = [_pick(mark, "part", "number", "points", "comment", "set_at") for mark in work.marks.all()]
        exported |= {"points": work.points, "marks": marks}
    return exported | {"attempts": attempts}


def _pick(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
