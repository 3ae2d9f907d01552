"""Fits students' stored work to a lesson's newest revision, as a job that can be interrupted and run again."""

import time
from collections.abc import Iterator, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django_tasks import task

from lessons.catalog.models import Lesson, Recount
from lessons.grading.verdicts import GradingUnavailable
from lessons.work.policy import get_policy
from lessons.work.regrading import regrade, rescore
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW

# After this long the job queues up again, so that other jobs get their turn.
TURN_SECONDS = 10
BATCH = 50


def start_recount(lesson: Lesson, regraded: Sequence[str] = ()) -> Recount | None:
    """Returns None if nobody has work on the lesson."""
    if not lesson.work.exclude(scope=PREVIEW).exists():
        return None
    lesson.recounts.filter(finished=True).delete()
    recount = lesson.recounts.create(regraded=list(regraded))
    resume_recount(recount)
    return recount


def resume_recount(recount: Recount) -> None:
    Recount.objects.filter(pk=recount.pk).update(failed=False)
    if recount_work.get_backend().supports_defer:
        recount_work.enqueue(recount.pk)
    else:
        # Without a worker the job runs right here, and code must not be graded inside a transaction.
        transaction.on_commit(lambda: recount_work.enqueue(recount.pk))


@task()
def recount_work(recount_id: int) -> None:
    unfinished = Recount.objects.filter(pk=recount_id, finished=False)
    if not (recount := unfinished.select_related("lesson__course").first()):
        return
    try:
        _take_turn(recount)
    except Exception as error:
        if isinstance(error, GradingUnavailable) and recount_work.get_backend().supports_defer:
            recount_work.using(run_after=timezone.now() + timedelta(seconds=TURN_SECONDS)).enqueue(recount_id)
            return
        unfinished.update(failed=True)
        raise
    if not recount.finished:
        recount_work.enqueue(recount_id)


def _take_turn(recount: Recount) -> None:
    sittings = sorted(get_policy().sittings(recount.lesson), key=_place)
    waiting = [sitting for sitting in sittings if _place(sitting) > recount.reached]
    recount.total, recount.done = len(sittings), len(sittings) - len(waiting)
    recount.save()
    until = time.monotonic() + TURN_SECONDS
    for batch in batches(waiting, recount.regraded):
        changes = regrade(batch, recount.regraded) if recount.regraded else []
        with transaction.atomic():
            rescore(batch)
            # A block that came or went changes a total, although no piece of work has changed.
            announce(batch)
            recount.changed_verdicts += sum(len(change.regrades) for change in changes)
            recount.reached, recount.done = _place(batch[-1]), recount.done + len(batch)
            recount.save()
        if time.monotonic() > until:
            return
    recount.finished = True
    recount.save()


def batches(sittings: Sequence[Sitting], regraded: Sequence[str]) -> Iterator[Sequence[Sitting]]:
    """Few enough at a time that progress shows."""
    slow = bool(sittings) and any(task.needs_sandbox and task.id in regraded for task in sittings[0].sheet.tasks)
    size = 1 if slow else BATCH
    for start in range(0, len(sittings), size):
        yield sittings[start : start + size]


def _place(sitting: Sitting) -> list[str]:
    return [sitting.terms.scope, str(sitting.user_id)]
