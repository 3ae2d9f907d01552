"""Work of several requests that has a target as a whole."""

import re
import statistics
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.client import Client, Request, encode, one_tab
from benchmarks.figures import Figure, medians, timed
from benchmarks.invented.filling import FIRST
from benchmarks.material import COURSE
from benchmarks.school import School
from benchmarks.sites import LESSON, BareSite
from benchmarks.steps.lti import OWN_WINDOW, proof_for
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.lti.people import admit
from lernblatt.lti.protocol.claims import Person
from lessons.work.models import Work
from lessons.work.signals import announce
from tests.lernblatt.lti.steps import add_activity, waiting_jobs
from tests.lernblatt.operations.installation import wait_until

MARKS = 300
# What the platform takes for each answer, in seconds.
LATENCY = 0.1


def storing(school: School, port: int, bare: BareSite) -> Iterator[Figure]:
    """What a large table's submission must cost at least, since each new answer is a row."""
    floor = bare.client()
    many, one = medians(*(partial(floor.request, f"/append/{rows}/", {}) for rows in (24, 1)), rounds=400)
    yield Figure("Bare Django storing 24 rows, beside one", many, baseline=one)


def editing(school: School, port: int, bare: BareSite) -> Iterator[Figure]:
    teacher, floor, slug = Client(port, school.sessions["teacher"]), bare.client(), school.own_lesson.slug
    head, _, body = COURSE.text(f"{FIRST}.md").partition("\n---\n")
    preview = partial(teacher.request, f"/lessons/{slug}/?scope=preview")
    read, write = (bare.page_like(preview(), commits=commits) for commits in (False, True))
    school.own_lesson.manuscript.refresh_from_db()

    def save_and_preview(copies: int) -> None:
        bodies = (re.sub(r"(?m)^:id: (.*)", rf":id: \1-{copy}", body) for copy in range(copies))
        news = f"Satz {school.serial()}."
        form = {"source": f"{head}\n---\n{''.join(bodies)}\n{news}", "version": school.own_lesson.manuscript.version}
        teacher.request(f"/authoring/lessons/{slug}/save/", form | one_tab(), htmx=True)
        assert news in preview().text

    def write_and_read() -> None:
        floor.request(write, {"source": body})
        floor.request(read)

    ten, one, least = medians(partial(save_and_preview, 10), partial(save_and_preview, 1), write_and_read, seconds=3)
    yield Figure("Saving and previewing lesson 1", one, baseline=least, at_most=100, absolute=True)
    yield Figure("The same for ten times the lesson, beside once", ten, baseline=one, at_most=12)


def launching(school: School, port: int, bare: BareSite) -> Iterator[Figure]:
    browser = Client(port, school.sessions["student"])
    login = encode("/lti/login/", "", {"iss": school.platform.url, "login_hint": "s1"}, OWN_WINDOW)

    def redirected(request: Request) -> None:
        assert browser.send(request).status == 302

    def launch() -> float:
        """The site's two requests, without the platform's signing between them."""
        start, reply = time.perf_counter(), browser.send(login)
        first, proof = (time.perf_counter() - start) * 1000, proof_for(school, reply, "s1")
        return first + timed(partial(redirected, encode("/lti/launch/", "", proof.form, proof.headers)))

    rounds = [(launch(), timed(partial(browser.request, LESSON))) for _ in range(110)]
    took, usual = map(statistics.median, zip(*rounds[10:], strict=True))
    yield Figure("LTI launch, beside lesson 1", took, baseline=usual, at_most=3)


def sending_marks(school: School, port: int, bare: BareSite) -> Iterator[Figure]:
    platform, lesson = school.platform, school.assignments[FIRST].lesson
    link, _ = add_activity(platform, lesson, course="c2", activity="l2")
    wait_until(lambda: not waiting_jobs().filter(task_path__contains=".lti.").exists())
    student = Client(port, school.sessions["student"])

    def paced_page() -> float:
        time.sleep(0.02)
        return timed(partial(student.request, LESSON))

    before = statistics.median(paced_page() for _ in range(100))
    Work.objects.bulk_create(
        Work(user=member, lesson=lesson, scope=link.assignment.scope, block=task.id, points=1)
        for member in admit(link.context, [Person(user_id=f"m{n}") for n in range(MARKS)])
        for task in lesson.sheet.tasks
    )
    platform.gradebook.clear()
    platform.delay, start, meanwhile = LATENCY, time.monotonic(), []
    announce(sittings_of(link.assignment))
    while len(platform.gradebook) < MARKS:
        assert time.monotonic() - start < 120, "the marks did not arrive"
        meanwhile += [paced_page()] * bool(platform.gradebook)
    yield Figure(f"{MARKS} marks to a platform that takes 100 ms for each", time.monotonic() - start, "s", at_most=30)
    yield Figure("Lesson 1 meanwhile, beside before", statistics.median(meanwhile), baseline=before, at_most=1.5)
