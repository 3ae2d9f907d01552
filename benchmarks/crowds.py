"""Many students at once. Every load here is bounded in count and time."""

import random
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import psutil

from benchmarks.client import Client, edit
from benchmarks.figures import Figure, percentile_95, timed
from benchmarks.material import sheet
from benchmarks.sites import LESSON, LONG_LESSON, PASSWORD, Site
from lessons.format.blocks.cell import Cell

T = TypeVar("T")
CELL = next(block for block in sheet("cloud-fehler").blocks if isinstance(block, Cell) and "boto3" not in block.starter)
RUN = f"{LESSON}blocks/{CELL.id}/run/"


def at_once(action: Callable[[T], object], arguments: Sequence[T]) -> float:
    """Seconds until the last has finished. Any failure ends the benchmark."""
    together = threading.Barrier(len(arguments) + 1)

    def wait_and_act(argument: T) -> None:
        together.wait()
        action(argument)

    with ThreadPoolExecutor(len(arguments)) as threads:
        futures = [threads.submit(wait_and_act, argument) for argument in arguments]
        together.wait()
        return timed(lambda: [future.result() for future in futures]) / 1000


def run_cell(client: Client) -> None:
    number = random.getrandbits(30)
    assert str(number) in client.finish(RUN, {"a.code": f"{CELL.starter}print({number})"})


def write_table(client: Client, action: str, text: str = "") -> None:
    fields = {"r1/wert": text or str(random.getrandbits(20)), "r2/wert": "2", "r3/wert": "3"}
    client.request(f"{LONG_LESSON}blocks/reihe-1/{action}/", edit(fields), htmx=True)


def bursts(site: Site) -> Iterator[Figure]:
    def log_in(name: str) -> None:
        assert site.client().request("/login/", {"username": name, "password": PASSWORD}).status == 302

    def hand_in_lab(client: Client) -> None:
        assert "result report right" in client.finish("/lessons/labor/blocks/client/check/", edit({"code": solution}))

    logins, solution = site.facts["logins"], sheet("labor").tasks[0].solution_of("code")
    yield Figure("30 logins at once", at_once(log_in, logins), "s", at_most=1)
    yield Figure("30 labs handed in at once", at_once(hand_in_lab, list(map(site.student, range(30)))), "s", at_most=10)
    seconds = at_once(lambda client: [run_cell(client) for _ in range(250)], list(map(site.student, range(4))))
    yield Figure("Cells over HTTP", 1000 / seconds, "a second", at_least=200)


def endless_loops(site: Site) -> Iterator[Figure]:
    """Do this last on a site: the loops keep its slow lanes busy for minutes."""
    loop = partial(Client.request, path=RUN, form={"a.code": "while True: pass"}, htmx=True)
    reader, pages, memory = site.student(30), [], []
    with ThreadPoolExecutor(2) as threads:
        started = threads.submit(at_once, loop, list(map(site.student, range(30))))
        time.sleep(0.05)
        cell = threads.submit(timed, partial(run_cell, site.student(31)))
        for number in range(600):
            pages.append(timed(partial(reader.request, LESSON)))
            time.sleep(0.02)
            if number % 50 == 0:
                memory.append(site.resident_megabytes())
        started.result()
    yield Figure("Pages beside 30 endless loops, 95th percentile", percentile_95(pages), at_most=150)
    yield Figure("Another student's cell beside them", cell.result(), at_most=2000)
    yield Figure("Resident memory of the whole server meanwhile", max(memory), "MB", at_most=700)


def active_students(site: Site, students: int = 1000, seconds: int = 30) -> Iterator[Figure]:
    """Each saves every 5 s, and runs or submits every 30 s. A request's time counts from when it was due."""
    chance, plan = random.Random(3), []
    for number in range(students):
        client, first = site.student(number), chance.uniform(0, 5)
        plan += [(first + later, partial(write_table, client, "draft")) for later in range(0, seconds, 5)]
        other = partial(run_cell, site.student(number)) if number % 2 else partial(write_table, client, "check")
        plan.append(((first + 2.5) % 5 + 5 * chance.randrange(seconds // 5), other))
    start, busy, futures = time.perf_counter(), _others_busy_seconds(), []

    def late_by(due: float, action: Callable[[], None]) -> float:
        action()
        return (time.perf_counter() - start - due) * 1000

    with ThreadPoolExecutor(100) as threads:
        for due, action in sorted(plan, key=lambda entry: entry[0]):
            time.sleep(max(0, start + due - time.perf_counter()))
            futures.append(threads.submit(late_by, due, action))
    slowest = percentile_95([future.result() for future in futures])
    yield Figure(f"{students:,} active students, 95th percentile", slowest, at_most=200)
    cores = (_others_busy_seconds() - busy) / (time.perf_counter() - start)
    yield Figure("Cores that server and database used for them", cores, "")


def _others_busy_seconds() -> float:
    """The whole machine's processor time, less the benchmark's own."""
    machine = psutil.cpu_times()
    return float(machine.user + machine.system + getattr(machine, "nice", 0) - time.process_time())
