from concurrent.futures import Future
from datetime import timedelta

import pytest
from django.utils import timezone

from lessons import sandbox
from lessons.work import runs, waiting
from lessons.work.models import Run
from lessons.work.runs import TooManyRuns, is_lost, start_run
from tests.lernblatt.operations.installation import wait_until

pytestmark = pytest.mark.django_db(transaction=True)
HALF_A_MINUTE = timedelta(seconds=30)


@pytest.fixture
def long_queue(monkeypatch):
    """No run gets its turn before the test ends."""
    turn = Future()
    monkeypatch.setattr(sandbox, "submit", lambda job: turn)
    monkeypatch.setattr(waiting, "WAIT_SECONDS", 0)
    yield
    turn.set_result(sandbox.Result(sandbox.Status.OK))
    wait_until(lambda: not Run.objects.filter(result__isnull=True).exists())


def test_runs_that_went_down_with_the_server_soon_stop_blocking_their_student(student):
    Run.objects.bulk_create(Run(owner="1", user=student) for _ in range(2))
    with pytest.raises(TooManyRuns):
        start_run(sandbox.Job(""), "1", student.pk, {})

    Run.objects.update(alive_at=timezone.now() - HALF_A_MINUTE)

    assert all(map(is_lost, Run.objects.all()))
    start_run(sandbox.Job(""), "1", student.pk, {})
    wait_until(lambda: Run.objects.filter(result__isnull=True).count() == 2)


def test_a_run_that_waits_long_for_its_turn_is_not_called_lost(student, long_queue, monkeypatch):
    monkeypatch.setattr(runs, "_heartbeat", waiting.Heartbeat(0.01, runs._heartbeat._beat))
    start_run(sandbox.Job(""), "1", student.pk, {})

    Run.objects.update(created_at=timezone.now() - 10 * HALF_A_MINUTE, alive_at=timezone.now() - HALF_A_MINUTE)

    assert wait_until(lambda: not is_lost(Run.objects.get()), 20)


def test_visitors_cannot_fill_the_database_with_runs(student, long_queue, monkeypatch):
    monkeypatch.setattr(runs, "VISITORS_RUNS", 2)
    start_run(sandbox.Job(""), "student", student.pk, {})

    for cookie in "abcd":
        start_run(sandbox.Job(""), cookie, None, {})

    assert set(Run.objects.values_list("owner", flat=True)) == {"student", "c", "d"}
