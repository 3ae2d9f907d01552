import pickle
import sys
from concurrent.futures import as_completed
from dataclasses import replace
from subprocess import PIPE, Popen

import psutil
import pytest

from lessons import sandbox
from lessons.sandbox import Job, Lane, Status, build, lanes
from lessons.sandbox.interpreter import environment, python

LOOP = Job("while True: pass")


def workers(parent=None):
    return [child for child in psutil.Process(parent).children() if "lessons.sandbox.worker" in child.cmdline()]


@pytest.fixture
def own_lanes():
    sandbox.stop()
    yield
    sandbox.stop()


def test_an_ordinary_cell_overtakes_endless_loops_and_stopping_leaves_no_worker(own_lanes):
    loops = [sandbox.submit(LOOP) for _ in range(10)]

    assert sandbox.run(Job("print(1)")).ok
    assert not any(loop.done() for loop in loops)

    sandbox.stop()

    assert {loop.result().status for loop in loops} == {Status.BUSY}
    assert workers() == []


def test_a_slow_run_is_started_again_with_the_same_seed_and_prints_once(cell):
    draw = "import random, time\nprint(random.random())\n"

    assert cell(draw + "while time.process_time() < 0.1: pass", seed=7).stdout == cell(draw, seed=7).stdout


def test_anonymous_runs_yield_and_are_refused_first(own_lanes, monkeypatch):
    monkeypatch.setitem(lanes.BUDGETS, Lane.FAST, replace(lanes.BUDGETS[Lane.FAST], anonymous_places=3))
    assert sandbox.is_healthy(timeout=60)
    [worker] = workers()
    finished = []

    worker.suspend()
    visitors = [sandbox.submit(Job("", anonymous=True)) for _ in range(6)]
    student = sandbox.submit(Job(""))
    for future in (visitors[2], student):
        future.add_done_callback(finished.append)
    refused = visitors[-1].result(timeout=0)
    worker.resume()
    list(as_completed(visitors))

    assert refused.status is Status.BUSY
    assert student.result().ok
    assert finished[0] is student


def test_a_killed_worker_is_replaced_and_its_run_repeated(own_lanes):
    assert sandbox.is_healthy(timeout=60)
    [worker] = workers()

    worker.suspend()
    future = sandbox.submit(Job("print(1)"))
    worker.kill()

    assert future.result().stdout == "1\n"
    assert workers() not in ([], [worker])


def test_an_idle_slow_lane_gives_its_worker_up(own_lanes, monkeypatch):
    monkeypatch.setitem(lanes.BUDGETS, Lane.SLOW, replace(lanes.BUDGETS[Lane.SLOW], idle=0.05))

    for _ in range(2):
        assert sandbox.run(Job("", lane=Lane.SLOW)).ok
        assert psutil.wait_procs(workers(), timeout=30)[1] == []


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_workers_end_with_their_parent(ending):
    program = """
from lessons import sandbox
sandbox.run(sandbox.Job("", lane=sandbox.Lane.SLOW))
sandbox.submit(sandbox.Job("while True: pass", lane=sandbox.Lane.SLOW))
print(sandbox.run(sandbox.Job("")).status, flush=True)
input()
"""
    with Popen([sys.executable, "-c", program], stdin=PIPE, stdout=PIPE, stderr=PIPE) as parent:
        assert parent.stdout.readline().strip() == b"ok"
        assert len(workers(parent.pid)) == 2

        getattr(parent, ending)()

        # Their pipe for errors closes when the last of them has ended.
        assert parent.communicate(timeout=30)[1] == b""


def test_a_busy_worker_that_cannot_see_its_parent_die_ends_quietly_with_its_run():
    command = python("-m", "lessons.sandbox.worker", build.ensure_built(), "0")
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment()) as worker:
        worker.stdout.close()
        worker.stdin.write(pickle.dumps((replace(LOOP, seconds=0.1), 0.1)))
        worker.stdin.flush()

        assert (worker.wait(timeout=30), worker.stderr.read()) == (0, b"")


def test_memory_stays_flat(own_lanes):
    def resident_after(runs):
        for number in range(runs):
            assert sandbox.run(
                Job("print(input() * 20_000)", inputs=[str(number % 10)], seconds=0.5, lane=Lane.MEDIUM)
            ).ok
        # Without mapped files, whose pages count as this worker's own once another test's worker has ended.
        memory = workers()[0].memory_info()
        return memory.rss - getattr(memory, "shared", 0)

    before = resident_after(20)

    assert resident_after(400) - before < 5 * 2**20
