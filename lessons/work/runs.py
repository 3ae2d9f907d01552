"""Running a reader's code: at once if it is quick, and otherwise through a row that the page asks for."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from lessons import sandbox
from lessons.work.models import Run
from lessons.work.waiting import arrives_soon, store_later

MAX_RUNS_AT_ONCE = 2
# No run takes this long, even on a busy server, so one that is still unfinished went down with its process.
LOST_AFTER = timedelta(minutes=3)
KEPT_FOR = timedelta(minutes=30)


class TooManyRuns(Exception):
    pass


def start_run(job: sandbox.Job, owner: str, user_id: Any, request: dict[str, Any]) -> sandbox.Result | Run:
    unfinished = Run.objects.filter(owner=owner, result__isnull=True, created_at__gt=timezone.now() - LOST_AFTER)
    if unfinished.count() >= MAX_RUNS_AT_ONCE:
        raise TooManyRuns
    future = sandbox.submit(job)
    if arrives_soon(future):
        return future.result()
    run = Run.objects.create(owner=owner, user_id=user_id, request=request)
    store_later(future, lambda result: Run.objects.filter(pk=run.pk).update(result=result.as_json()))
    return run


def is_lost(run: Run) -> bool:
    return run.result is None and run.created_at < timezone.now() - LOST_AFTER


def forget_old_runs() -> None:
    Run.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
