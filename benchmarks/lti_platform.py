"""Plays a learning platform to the running site of LERNBLATT_DATA. Prints its figures as JSON."""

# ruff: noqa: E402

import json
import os
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import parse_qsl, urlencode, urlsplit

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
django.setup()

from benchmarks.client import Client
from benchmarks.figures import Figure, timed
from benchmarks.sites import LESSON
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.lti.people import admit
from lernblatt.lti.protocol.claims import Person
from lessons.catalog.models import Lesson
from lessons.work.models import Work
from lessons.work.signals import announce
from tests.lernblatt.lti.mock_platform import MockPlatform
from tests.lernblatt.lti.steps import add_activity, store_tool_key, waiting_jobs
from tests.lernblatt.operations.installation import wait_until

MARKS = 300
# What the platform takes for each answer, in seconds.
LATENCY = 0.1


def launch(platform: MockPlatform, browser: HTTPConnection, subject: str, choice: str) -> float:
    """The site's two requests, in ms, without the platform's signing between them."""
    times = []

    def post(path: str, form: dict[str, str], **headers: str) -> HTTPResponse:
        headers |= {"Content-Type": "application/x-www-form-urlencoded", "Sec-Fetch-Dest": "document"}
        body, start = urlencode(form).encode(), time.perf_counter()
        browser.request("POST", path, body, headers)
        (response := browser.getresponse()).read()
        times.append(time.perf_counter() - start)
        assert response.status == 302
        return response

    login = post("/lti/login/", {"iss": platform.url, "login_hint": subject})
    asked = dict(parse_qsl(urlsplit(login.headers["Location"]).query))
    proof = platform.proof(asked, platform.claims(subject, choice=choice, given_name="Kind", family_name=subject))
    post("/lti/launch/", proof, Cookie=login.headers["Set-Cookie"].partition(";")[0])
    return sum(times) * 1000


def figures(platform: MockPlatform, port: int, session: str) -> Iterator[Figure]:
    lesson = Lesson.objects.get(slug="cloud-fehler")
    link, _ = add_activity(platform, lesson)
    page = partial(timed, partial(Client(port, session).request, LESSON))
    arrive = partial(launch, platform, HTTPConnection("127.0.0.1", port), choice=link.choice)
    rounds = [(arrive(f"s{n}"), arrive(f"s{n}"), page()) for n in range(100)]
    first, again, usual = map(statistics.median, zip(*rounds[10:], strict=True))
    yield Figure("LTI launch, beside lesson 1", again, baseline=usual, at_most=3)
    yield Figure("The first one, which creates the account", first, baseline=usual)

    def paced_page() -> float:
        time.sleep(0.02)
        return page()

    wait_until(lambda: not waiting_jobs().filter(task_path__contains=".lti.").exists())
    before = statistics.median(paced_page() for _ in range(100))
    Work.objects.bulk_create(
        Work(user=student, lesson=lesson, scope=link.assignment.scope, block=task.id, points=1)
        for student in admit(link.context, [Person(user_id=f"m{n}") for n in range(MARKS)])
        for task in lesson.sheet.tasks
    )
    platform.delay, start, meanwhile = LATENCY, time.monotonic(), []
    announce(sittings_of(link.assignment))
    while len(platform.gradebook) < MARKS:
        assert time.monotonic() - start < 120, "the marks did not arrive"
        meanwhile += [paced_page()] * bool(platform.gradebook)
    yield Figure(f"{MARKS} marks to a platform that takes 100 ms for each", time.monotonic() - start, "s", at_most=30)
    yield Figure("Lesson 1 meanwhile, beside before", statistics.median(meanwhile), baseline=before, at_most=1.5)


if __name__ == "__main__":
    store_tool_key()
    with MockPlatform() as mock:
        mock.registered()
        json.dump([asdict(figure) for figure in figures(mock, int(sys.argv[1]), sys.argv[2])], sys.stdout)
