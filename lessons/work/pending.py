"""Code is stored as a pending attempt first and graded outside the transaction, so a crash loses nothing."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from lessons.format.blocks.base import Task
from lessons.grading.verdicts import GradingUnavailable, Outcome, Verdict
from lessons.work.attempts import grade_attempt, record_outcome
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.policy import sitting_of
from lessons.work.runs import forget_old_runs
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS, recount
from lessons.work.waiting import arrives_soon, store_later

# After this long, the process that took an attempt may have died. Grading it twice does no harm.
ABANDONED_AFTER = timedelta(seconds=10)

# These threads only wait for the sandbox, whose lanes decide what runs when.
_graders = ThreadPoolExecutor(64, thread_name_prefix="grading")
_under_way: dict[int, Future[Outcome | None]] = {}


def start_grading(sitting: Sitting, task: Task, attempt: Attempt) -> Work | None:
    """Returns the updated work if the verdict came at once."""
    if attempt.pk in _under_way:
        return None
    future = _under_way[attempt.pk] = _graders.submit(_grade, sitting, task, attempt)
    future.add_done_callback(lambda _: _under_way.pop(attempt.pk, None))
    if arrives_soon(future):
        return _settle(sitting, task, attempt, future.result())
    store_later(future, partial(_settle, sitting, task, attempt))
    return None


def resume_grading(sitting: Sitting, task: Task, work: Work) -> Work:
    for attempt in work.attempts.filter(verdict=PENDING, created_at__lt=timezone.now() - ABANDONED_AFTER):
        work = start_grading(sitting, task, attempt) or work
    return work


def finish_abandoned() -> None:
    """Grades what no page is waiting for. A site calls this every minute or so."""
    forget_old_runs()
    abandoned = Attempt.objects.filter(verdict=PENDING, created_at__lt=timezone.now() - ABANDONED_AFTER)
    for attempt in abandoned.select_related("work__user", "work__lesson__course"):
        work = attempt.work
        sitting = sitting_of(work.user, work.lesson, work.scope)
        if sitting and (task := sitting.task(work.block)):
            grade_now(sitting, task, attempt)
        else:
            # Its block or its assignment is gone, so only a person can judge it.
            Attempt.objects.filter(pk=attempt.pk).update(verdict=Verdict.REVIEW)


def grade_now(sitting: Sitting, task: Task, attempt: Attempt) -> None:
    """Waits for the verdict, which a request must not do."""
    _settle(sitting, task, attempt, _grade(sitting, task, attempt))


def _grade(sitting: Sitting, task: Task, attempt: Attempt) -> Outcome | None:
    try:
        return grade_attempt(sitting, task, attempt)
    except GradingUnavailable:
        return None


def _settle(sitting: Sitting, task: Task, attempt: Attempt, outcome: Outcome | None) -> Work | None:
    if not outcome:
        return None
    record_outcome(attempt, outcome)
    with transaction.atomic():
        work = Work.objects.select_for_update().filter(pk=attempt.work_id).first()
        waiting = Attempt.objects.filter(pk=attempt.pk, verdict=PENDING)
        if work and waiting.update(verdict=attempt.verdict, outcome=attempt.outcome):
            recount(work, work.attempts.all(), work.marks.all(), task, sitting.terms)
            work.save(update_fields=DERIVED_FIELDS)
            announce([sitting])
    return work
