"""Code is stored as a pending attempt first and graded outside the transaction, so a crash loses nothing."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import timedelta
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from lessons.format.blocks.base import Task
from lessons.grading.verdicts import GradingUnavailable, Outcome, Verdict
from lessons.work.attempts import grade_attempt
from lessons.work.models import Attempt, Work
from lessons.work.runs import forget_old_runs
from lessons.work.settling import find_task, pending_attempts, settle, settle_afresh
from lessons.work.sitting import Sitting
from lessons.work.waiting import Heartbeat, arrives_soon, store_later

# After this long without a sign, the process that took an attempt may have died. Grading it twice does no harm.
ABANDONED_AFTER = timedelta(seconds=10)
# One turn of `finish_abandoned` takes on this many, and waits this long. Slower verdicts are stored when they come.
TURN_ATTEMPTS = 1000
TURN_SECONDS = 5
# A program that the sandbox has not taken in so many turns goes to a teacher.
MOST_TURNS = 30

# These threads only wait for the sandbox, whose lanes decide what runs when.
_graders = ThreadPoolExecutor(64, thread_name_prefix="grading")
_under_way: dict[int, Future[Outcome | None]] = {}
_heartbeat = Heartbeat(3, lambda ids: pending_attempts().filter(pk__in=ids).update(alive_at=timezone.now()))
logger = logging.getLogger(__name__)


def start_grading(sitting: Sitting, task: Task, attempt: Attempt) -> Work | None:
    """Returns the updated work if the verdict came at once."""
    if attempt.pk in _under_way:
        return None
    future = _submit(sitting, task, attempt)
    if arrives_soon(future):
        return settle(sitting, task, attempt, future.result())
    store_later(future, partial(settle_afresh, attempt.pk))
    return None


def resume_grading(sitting: Sitting, task: Task, work: Work) -> Work:
    for attempt in _abandoned().filter(work=work):
        work = start_grading(sitting, task, attempt) or work
    return work


def finish_abandoned() -> None:
    """Grades what no page is waiting for. A site calls this every minute or so."""
    forget_old_runs()
    started = {}
    for attempt in _abandoned()[:TURN_ATTEMPTS]:
        if attempt.pk not in _under_way and (future := _take_up(attempt)):
            started[future] = attempt.pk
    done, slow = wait(started, TURN_SECONDS)
    for future in slow:
        store_later(future, partial(settle_afresh, started[future]))
    for future in done:
        settle_afresh(started[future], future.result())


def grade_now(sitting: Sitting, task: Task, attempt: Attempt) -> None:
    """Waits for the verdict, which a request must not do."""
    settle(sitting, task, attempt, _grade(sitting, task, attempt))


def _abandoned() -> QuerySet[Attempt]:
    silent_since = timezone.now() - ABANDONED_AFTER
    old = pending_attempts().filter(created_at__lt=silent_since).order_by("created_at")
    return old.exclude(alive_at__gt=silent_since)


def _take_up(attempt: Attempt) -> Future[Outcome | None] | None:
    turns = attempt.outcome.get("turns", 0) + 1
    pending_attempts().filter(pk=attempt.pk).update(outcome={"turns": turns})
    try:
        sitting, task = find_task(attempt.work)
    except GradingUnavailable:
        return None
    if sitting and task and turns <= MOST_TURNS:
        return _submit(sitting, task, attempt)
    settle(sitting, task, attempt, Outcome(Verdict.REVIEW))
    return None


def _submit(sitting: Sitting, task: Task, attempt: Attempt) -> Future[Outcome | None]:
    future = _under_way[attempt.pk] = _graders.submit(_grade, sitting, task, attempt)
    future.add_done_callback(lambda _: _under_way.pop(attempt.pk, None))
    _heartbeat.keep(attempt.pk, future)
    return future


def _grade(sitting: Sitting, task: Task, attempt: Attempt) -> Outcome | None:
    if attempt.part not in task.fields:
        return Outcome(Verdict.REVIEW)
    try:
        return grade_attempt(sitting, task, attempt)
    except GradingUnavailable:
        return None
    except Exception as error:
        # It would fail again every time. The type alone is logged, as the text can quote an answer.
        logger.error("Grading %s/%s failed: %s", sitting.lesson.slug, task.id, type(error).__name__)
        return Outcome(Verdict.REVIEW)
