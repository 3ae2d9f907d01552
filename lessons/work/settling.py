"""Storing the outcome of a pending attempt, once, whichever process graded it."""

from django.db import transaction
from django.db.models import QuerySet

from lessons.format.blocks.base import Task
from lessons.format.problems import SourceError
from lessons.grading.verdicts import Outcome, Verdict
from lessons.work.attempts import record_outcome
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.policy import get_policy, sitting_of
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS, recount


def pending_attempts() -> QuerySet[Attempt]:
    return Attempt.objects.filter(verdict=PENDING).select_related("work__user", "work__lesson__course")


def settle_afresh(attempt_id: int, outcome: Outcome | None) -> None:
    """The terms may have changed while the program waited in the sandbox."""
    if outcome and (attempt := pending_attempts().filter(pk=attempt_id).first()):
        settle(*find_task(attempt.work), attempt, outcome)


def settle(sitting: Sitting | None, task: Task | None, attempt: Attempt, outcome: Outcome | None) -> Work | None:
    if not outcome:
        return None
    with transaction.atomic():
        work = Work.objects.select_for_update().filter(pk=attempt.work_id).first()
        if work and sitting and task:
            record_outcome(attempt, outcome)
            stored = {"verdict": attempt.verdict, "outcome": attempt.outcome, "asked_again": attempt.asked_again}
            if pending_attempts().filter(pk=attempt.pk).update(**stored):
                recount(work, work.attempts.all(), work.marks.all(), task, sitting.terms)
                work.save(update_fields=DERIVED_FIELDS)
                announce([sitting])
        elif work and pending_attempts().filter(pk=attempt.pk).update(verdict=Verdict.REVIEW, outcome={}):
            # Its block or its assignment is gone, so only a person can judge it.
            work.parts.get(attempt.part, {}).update(verdict=Verdict.REVIEW)
            work.save(update_fields=["parts"])
    return work


def find_task(work: Work) -> tuple[Sitting | None, Task | None]:
    try:
        sitting = sitting_of(work.user, work.lesson, work.scope)
    except SourceError:
        return None, None
    # What was handed in is graded even if the student may no longer open the lesson.
    own = (
        one
        for one in get_policy().sittings(work.lesson)
        if (one.user_id, one.terms.scope) == (work.user_id, work.scope)
    )
    sitting = sitting or next(own, None)
    return sitting, sitting.task(work.block) if sitting else None
