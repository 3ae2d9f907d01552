"""Takes each step: once in this process, to count its queries, and then over HTTP, in turns with bare Django."""

import re
import statistics
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.db import connection
from django.db.models import Q
from django.test.utils import CaptureQueriesContext
from django.urls import resolve
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from benchmarks import journeys
from benchmarks.client import Client, Reply, Request, cookies
from benchmarks.figures import Figure
from benchmarks.in_process import InProcess
from benchmarks.school import School, open_school
from benchmarks.sites import BareSite, bare_django
from benchmarks.steps import STEPS
from benchmarks.steps.step import Step
from tests.lernblatt.operations.installation import wait_until

MOST_MS = 30
ROUNDS, SLOW_ROUNDS, RATIO_ROUNDS = 7, 3, 70
# A machine has slow spells of many seconds, which change even ratios. So the steps with a bound on their ratio take
# turns, in several passes. Each pass also has a new connection, and with it another of the server's processes.
PASSES = 10
# A step, and the size of the group that it is taken with.
Row = tuple[Step, int]
ROWS = [(step, size) for step in STEPS for size in step.sizes]


def check(step: Step, reply: Reply) -> None:
    """A form that comes back with an error would be quick, and say nothing."""
    seen = f"{step.method} {step.url} {step.about}: {reply.status} {reply.headers.get('Location', '')}"
    assert reply.status == (302 if step.to else step.status), f"{seen}\n{reply.text}"
    assert not step.to or resolve(urlsplit(reply.headers["Location"]).path).view_name == step.to, seen
    assert re.search(step.shows, reply.text), f"{seen}\n{reply.text}"


def rehearse(step: Step, school: School) -> list[str]:
    """Returns the request's queries."""
    request, client = step.request(school), InProcess(school.sessions[step.who])
    with CaptureQueriesContext(connection) as captured:
        reply = client.send(request)
    queries = [query["sql"] for query in captured]
    check(step, client.result_of(reply))
    assert step.method == "GET" or step.only_reads or writes(queries), f"{step.url} {step.about} stored nothing"
    school.tidy()
    return queries


def writes(queries: list[str]) -> bool:
    return any(re.search(r"^(\S+ times: )?(INSERT|UPDATE|DELETE)", query) for query in queries)


def measure(step: Step, school: School, port: int, bare: BareSite, *, commits: bool) -> list[tuple[float, float]]:
    """Our time and the bare view's in each round, in ms."""
    ours, floor, floor_path, times = Client(port, school.sessions[step.who]), bare.client(), "", []
    rounds = step.rounds or (SLOW_ROUNDS if step.slow else RATIO_ROUNDS if step.ratio else ROUNDS)

    def send_to_floor(request: Request) -> float:
        same = Request(floor_path, request.headers | cookies(bare.session), request.body)
        start, reply = time.perf_counter(), floor.send(same)
        assert reply.status == 200
        return (time.perf_counter() - start) * 1000

    # The first round is not counted: in it the server compiles the page's templates.
    for number in range(1 + rounds):
        request = step.request(school)
        if number:
            # So each side follows the other, and neither meets a processor that the preparation has left cold.
            send_to_floor(request)
        start = time.perf_counter()
        reply = ours.result_of(ours.send(request)) if step.polls else ours.send(request)
        took = time.perf_counter() - start
        floor_path = floor_path or ("/grid/" if step.grid else bare.page_like(reply, commits=commits))
        times.append((took * 1000, send_to_floor(request)))
        check(step, reply)
        if not step.ratio:
            school.tidy()
    school.tidy()
    return times[1:]


def jobs_are_done() -> bool:
    # A job without a time of its own has one in the year 9999.
    due = Q(run_after__lte=timezone.now()) | Q(run_after__year=9999)
    return not DBTaskResult.objects.filter(Q(status="RUNNING") | Q(due, status="READY")).exists()


def figures_of(rows: list[Row], passes: int, school: School, port: int, bare: BareSite) -> Iterator[Figure]:
    queries, times = [], [[] for _ in rows]
    for step, size in rows:
        queries.append(rehearse(step, school.turn_to(size)))
    for _ in range(passes):
        for (step, size), its_queries, its_times in zip(rows, queries, times, strict=True):
            wait_until(jobs_are_done)
            its_times += measure(step, school.turn_to(size), port, bare, commits=writes(its_queries))
    for (step, size), count, its_times in zip(rows, map(len, queries), times, strict=True):
        took, baseline = map(statistics.median, zip(*its_times, strict=True))
        name, bound = step.name(size), step.ratio or (step.at_most if step.slow else MOST_MS)
        yield Figure(name, took, "ms", baseline, bound, absolute=not step.ratio, queries=count, slow=step.slow)
        if step.most_queries:
            yield Figure(f"{name}: queries", count, "", at_most=step.most_queries)


def figures(facts: dict[str, Any], port: int, only: str) -> Iterator[Figure]:
    rows = [(step, size) for step, size in ROWS if re.search(only, step.name(size))]
    with open_school(facts) as school, bare_django() as bare:
        for step, size in rows:
            if not step.ratio:
                yield from figures_of([(step, size)], 1, school, port, bare)
        # These come last, since their many rounds leave one student with more attempts than anybody has.
        yield from figures_of([(step, size) for step, size in rows if step.ratio], PASSES, school, port, bare)
        for journey in (journeys.storing, journeys.editing, journeys.launching, journeys.sending_marks):
            if re.search(only, journey.__name__):
                wait_until(jobs_are_done)
                yield from journey(school, port, bare)


def query_counts(facts: dict[str, Any]) -> Iterator[tuple[str, int]]:
    with open_school(facts) as school:
        for step, size in ROWS:
            yield step.name(size), len(rehearse(step, school.turn_to(size)))
