from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import OperationalError
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from lernblatt.accounts.models import Login
from lernblatt.operations.jobs import MOST_STARTS, every_minute, resume_jobs

pytestmark = pytest.mark.django_db


@task()
def regrade():
    pass


def fail():
    raise ValueError


def leave_a_note():
    cache.set("note", "was here")


def running(worker_ids, minutes=0):
    job = DBTaskResult.objects.filter(pk=regrade.enqueue().id)
    job.update(status="RUNNING", worker_ids=worker_ids, started_at=timezone.now() - timedelta(minutes=minutes))
    return job


def test_a_restarted_worker_takes_up_its_own_jobs_and_leaves_those_of_other_nodes():
    jobs = [running(["here"]), running(["elsewhere"]), running(["here"] * MOST_STARTS)]

    resume_jobs("here")

    assert [job.get().status for job in jobs] == ["READY", "RUNNING", "FAILED"]


def test_jobs_of_a_node_that_never_came_back_run_again():
    lost, under_way = running(["gone"], minutes=60), running(["busy"], minutes=1)

    every_minute.call()

    assert (lost.get().status, under_way.get().status) == ("READY", "RUNNING")


def test_a_job_runs_again_after_an_outage_but_not_after_its_own_mistake():
    unlucky, faulty = running(["here"]), running(["here"])
    unlucky.get().set_failed(OperationalError("database or disk is full"))
    faulty.get().set_failed(KeyError())

    every_minute.call()

    assert (unlucky.get().status, faulty.get().status) == ("READY", "FAILED")


def test_upkeep_goes_on_after_a_failure_and_plans_one_next_turn(settings):
    settings.EVERY_MINUTE = [f"{__name__}.fail", f"{__name__}.leave_a_note"]

    every_minute.call()
    every_minute.call()

    assert cache.get("note") == "was here"
    assert DBTaskResult.objects.get().run_after > timezone.now()


def test_upkeep_deletes_expired_logins_and_cache_entries_and_no_others(caplog):
    for name, seconds in [("expired", -60), ("valid", 60)]:
        Login.objects.create(session_key=name, expire_date=timezone.now() + timedelta(seconds=seconds))
        cache.set(name, "token", seconds)

    every_minute.call()

    assert Login.objects.get().pk == "valid"
    assert (cache.delete("expired"), cache.delete("valid")) == (False, True)
    assert not caplog.text
