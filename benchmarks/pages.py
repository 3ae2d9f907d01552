"""Pages and htmx requests over HTTP, one at a time, each beside bare Django."""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from benchmarks.client import Client
from benchmarks.figures import Figure, medians
from benchmarks.material import sheet
from benchmarks.sites import LESSON, LONG_LESSON, Site

chance = random.Random(2)
# They have rows of their own.
TIMED_APART = {"lessons:lesson", "gradebook:export"}


def beside_bare(
    name: str,
    client: Client,
    bare: Client,
    path: str,
    at_most: float | None,
    form: Callable[[], Mapping[str, object]] | None = None,
) -> Figure:
    def ours() -> bytes:
        return client.request(path, form and form(), htmx=bool(form))

    size = len(client.text(path, form and form(), htmx=bool(form)))
    time, baseline = medians(ours, lambda: bare.request(f"/{size}/", form and form()), rounds=400)
    return Figure(name, time, baseline=baseline, at_most=at_most)


def table_form(client: Client) -> Callable[[], Mapping[str, object]]:
    """All 15 blanks of lesson 1's largest number table, two of them with an answer that is new."""
    task = sheet("cloud-fehler").task("wartezeiten")
    assert task
    fields = {part: task.solution_of(part) for part in task.fields}

    def form() -> Mapping[str, object]:
        fields.update({part: f"{chance.randint(1, 9999) / 10} s" for part in chance.sample(list(fields), 2)})
        return client.edit(fields)

    return form


def lesson_requests(site: Site, bare: Client) -> Iterator[Figure]:
    # The bare view compresses nothing, so the rows with a target ask for no compression either.
    student = Client(site.installation.port, site.facts["sessions"][1], compressed=False)
    form, table = table_form(student), f"{LESSON}blocks/wartezeiten/"
    yield beside_bare("Lesson 1, logged in and filled in", student, bare, LESSON, 1.5)
    yield beside_bare("The same, with gzip on our side alone", site.student(1), bare, LESSON, None)
    yield beside_bare("A lesson of 20 tables, filled in", student, bare, LONG_LESSON, 1.5)
    yield beside_bare("Public preview", Client(site.installation.port, compressed=False), bare, LESSON, 1)
    yield beside_bare("Table submission", student, bare, f"{table}check/", 1.5, form)
    yield beside_bare("Draft save", student, bare, f"{table}draft/", 1.5, form)
    yield Figure("Queries of a table submission", site.facts["submission_queries"], "", at_most=9)
    yield Figure("Queries of the lesson page", site.facts["pages"]["lessons:lesson"]["queries"], "", at_most=6)


def grids(site: Site, bare: Client) -> Iterator[Figure]:
    teacher, group = site.teacher(), f"/groups/{site.facts['lecture']}/"
    for name, path in (("Gradebook", "gradebook/"), ("Live grid", "live/")):
        address = f"{group}{path}?assignment={site.facts['lecture_assignment']}"
        time, baseline = medians(partial(teacher.request, address), partial(bare.request, "/grid/"))
        yield Figure(f"{name}, 300 by 20", time, baseline=baseline, at_most=4)


def every_page(site: Site, bare: Client) -> Iterator[Figure]:
    def figure(name: str, client: Client, path: str, form: Mapping[str, object] | None = None) -> Figure:
        size = len(client.text(path, form, htmx=form is not None))
        ours = partial(client.request, path, form, htmx=form is not None)
        floor = partial(bare.request, f"/{size}/", None if form is None else {"request": 1})
        time, baseline = medians(ours, floor, rounds=20, seconds=0.5)
        return Figure(name, time, baseline=baseline, at_most=30, absolute=True)

    for name, page in site.facts["pages"].items():
        if name not in TIMED_APART:
            yield figure(f"`{name}`, {page['queries']} queries", site.client(page["session"]), page["path"])
    student, exercise = site.student(2), "/lessons/cloud-fehler-aufgaben/blocks/warten/"
    yield figure("Opening a hint", student, f"{exercise}hint/", {"hint": 0})
    yield figure("Showing a solution", student, f"{LESSON}blocks/abruf/solution/", {})
    yield figure("Choosing a preset", student, "/preferences/preset/calm/", {})


def growth(small: Site, large: Site) -> Iterator[Figure]:
    """The same requests on a site with a million attempts, with the small site as the baseline."""
    gradebook = f"/groups/{small.facts['lecture']}/gradebook/"
    size = f"{large.facts['students']:,} students, {large.facts['attempts']:,} attempts"
    for name, path, client in (
        ("Lesson page", LESSON, partial(Site.student, number=3)),
        ("Gradebook", gradebook, Site.teacher),
    ):
        time, baseline = medians(partial(client(large).request, path), partial(client(small).request, path))
        yield Figure(f"{name} with {size}", time, baseline=baseline, at_most=1.5)
    pages = small.facts["pages"]
    more = sum(page["queries"] > pages[name]["queries"] for name, page in large.facts["pages"].items())
    yield Figure("Pages that take more queries on the large site", more, "", at_most=0)
