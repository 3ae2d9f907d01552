"""Running a reader's code: at once if it is quick, and otherwise through a row that the page asks for."""

from datetime import timedelta
from typing import Any

from django.db.models import CharField, DateTimeField
from django.utils import timezone

from lessons import sandbox
from lessons.prepared import Prepared, Slot
from lessons.work.models import Run
from lessons.work.waiting import Heartbeat, arrives_soon, store_later

MAX_RUNS_AT_ONCE = 2
# A run can wait minutes for its turn, so its process keeps saying that it has it. Without that, it went down too.
LOST_AFTER = timedelta(seconds=15)
KEPT_FOR = timedelta(minutes=30)
# Visitors can be any number of people, so only their newest runs are kept.
VISITORS_RUNS = 500

_heartbeat = Heartbeat(3, lambda ids: Run.objects.filter(pk__in=ids).update(alive_at=timezone.now()))

_unfinished = Prepared(
    lambda: Run.objects.filter(
        owner=Slot("owner", CharField()), result__isnull=True, alive_at__gt=Slot("since", DateTimeField())
    ).only("pk")
)


class TooManyRuns(Exception):
    pass


def start_run(job: sandbox.Job, owner: str, user_id: Any, request: dict[str, Any]) -> sandbox.Result | Run:
    if len(_unfinished(owner=owner, since=timezone.now() - LOST_AFTER)) >= MAX_RUNS_AT_ONCE:
        raise TooManyRuns
    future = sandbox.submit(job)
    if arrives_soon(future):
        return future.result()
    run = Run.objects.create(owner=owner, user_id=user_id, request=request)
    if user_id is None:
        older = Run.objects.filter(user=None).order_by("-created_at").values("pk")[VISITORS_RUNS:]
        Run.objects.filter(pk__in=older).delete()
    _heartbeat.keep(run.pk, future)
    store_later(future, lambda result: Run.objects.filter(pk=run.pk).update(result=result.as_json()))
    return run


def is_lost(run: Run) -> bool:
    return run.result is None and run.alive_at < timezone.now() - LOST_AFTER


def forget_old_runs() -> None:
    Run.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
