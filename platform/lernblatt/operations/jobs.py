"""Upkeep through the job queue: the functions named in EVERY_MINUTE, and the queue's own."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from django.utils.module_loading import import_string
from django_tasks import TaskResultStatus, task
from django_tasks_db.models import DBTaskResult

from lernblatt.accounts.sessions import SessionStore

logger = logging.getLogger(__name__)

STALE_AFTER = timedelta(minutes=15)
# A job that takes its worker down every time must not do so for ever.
MOST_STARTS = 25
OUTAGES = ["django.db.utils.OperationalError", "django.db.utils.InterfaceError"]


@task(priority=100)
def every_minute() -> None:
    # The next turn comes first, so that a crash below does not end the chain. Chains of several nodes merge here.
    if not DBTaskResult.objects.filter(task_path=every_minute.module_path, status=TaskResultStatus.READY).exists():
        every_minute.using(run_after=timezone.now() + timedelta(minutes=1)).enqueue()
    for chore in [retry_stale_jobs, *map(import_string, settings.EVERY_MINUTE), prune]:
        try:
            chore()
        except Exception:
            logger.exception("%s failed", chore.__name__)


def resume_jobs(worker_id: str) -> None:
    """For a worker that is starting: what ran under its id was interrupted."""
    for job in DBTaskResult.objects.running():
        if job.worker_ids[-1] == worker_id:
            _retry(job)
    every_minute.enqueue()


def retry_stale_jobs() -> None:
    """For the jobs of a node that never came back, and those that met a full disk or a lost database."""
    for job in DBTaskResult.objects.running().filter(started_at__lt=timezone.now() - STALE_AFTER):
        _retry(job)
    for job in DBTaskResult.objects.failed().filter(exception_class_path__in=OUTAGES):
        _retry(job)


def prune() -> None:
    DBTaskResult.objects.successful().filter(task_path=every_minute.module_path).delete()
    call_command("prune_db_task_results", min_age_days=7, verbosity=0)
    SessionStore.clear_expired()
    with connection.cursor() as cursor:
        # Django's cache drops an expired entry only when it is read again or the table is full.
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        cursor.execute("DELETE FROM lernblatt_cache WHERE expires < %s", [now])


def _retry(job: "DBTaskResult[..., object]") -> None:
    if len(job.worker_ids) >= MOST_STARTS:
        logger.error("Gave up on %s, which was interrupted %s times", job.task_path, MOST_STARTS)
        job.set_failed(InterruptedError())
    else:
        unchanged = DBTaskResult.objects.filter(pk=job.pk, status=job.status)
        unchanged.update(status=TaskResultStatus.READY, run_after=timezone.now())
