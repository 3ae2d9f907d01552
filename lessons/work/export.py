"""A user's own work as plain data, without what the terms still hide from them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from lessons.work.models import Attempt, Mark, Regrade, Work
from lessons.work.policy import get_policy
from lessons.work.terms import PREVIEW, SELF_STUDY

Row = dict[str, Any]

ANSWER = ("part", "number", "answer", "values", "revision", "created_at", "automatic", "after_solution")


def export_work(user: Any) -> Iterator[Row]:
    attempts = _by("work", Attempt.objects.filter(work__user=user), *ANSWER, "id", "verdict", "outcome")
    regrades = _by("attempt", Regrade.objects.filter(attempt__work__user=user), "before", "verdict", "created_at")
    marks = _by("work", Mark.objects.filter(work__user=user), "part", "number", "points", "comment", "set_at")
    shows: dict[tuple[int, str], bool] = {}
    for work in Work.objects.filter(user=user).select_related("lesson__course").order_by("lesson", "scope", "pk"):
        key = (work.lesson_id, work.scope)
        if key not in shows:
            terms = get_policy().terms(user, work.lesson, work.scope)
            shows[key] = terms.shows_verdicts if terms else work.scope in (SELF_STUDY, PREVIEW)
        own = {name: getattr(work, name) for name in ("scope", "block", "draft", "saved_at", "hints", "revealed")}
        if shows[key]:
            tried = [{"regrades": regrades[attempt.pop("id")], **attempt} for attempt in attempts[work.pk]]
            own |= {"points": work.points, "marks": marks[work.pk]}
        else:
            tried = [{name: attempt[name] for name in ANSWER} for attempt in attempts[work.pk]]
        yield {"lesson": work.lesson.slug, **own, "attempts": tried}


def _by(owner: str, rows: QuerySet[Any], *names: str) -> dict[int, list[Row]]:
    grouped = defaultdict(list)
    for row in rows.order_by("pk").values(owner, *names):
        grouped[row.pop(owner)].append(row)
    return grouped
