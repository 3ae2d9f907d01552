"""A teacher's larger steps, over HTTP."""

import html
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, product

from benchmarks.figures import Figure, medians, timed
from benchmarks.material import COURSE, sheet
from benchmarks.sites import LESSON, Site

OPEN_TABLE, OPEN_BLANK = "begriffe", "drosselung/beispiel"


def hidden_fields(page: str) -> dict[str, str]:
    fields = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page)
    return {name: html.unescape(value) for name, value in fields}


def classroom(site: Site) -> Iterator[Figure]:
    teacher, lecture = site.teacher(), f"/groups/{site.facts['lecture']}/"
    for kind in ("xlsx", "csv", "answers-csv"):
        export = partial(teacher.request, f"{lecture}gradebook/export/{kind}/")
        yield Figure(f"Export of 300 by 20 as {kind}", *medians(export, rounds=3))
    accept = f"/attempts/{site.facts['wrong_attempt']}/accept/"
    form = hidden_fields(teacher.text(accept))
    yield Figure(
        "Accepting an answer, and regrading 330 students", timed(partial(teacher.request, accept, form)), at_most=1000
    )

    yield from marking(site, "30", site.facts["group"], range(30))
    yield from marking(site, "300", site.facts["lecture"], range(30, 330))
    # The server has closed the idle connection by now.
    teacher = site.teacher()

    def import_list() -> None:
        names = "\n".join(f"Berg{''.join(letters)}, Kim" for letters in product("abcdefghij", repeat=3))
        teacher.request(f"{lecture}import/confirm/", hidden_fields(teacher.text(f"{lecture}import/", {"text": names})))

    yield Figure("Previewing and importing 1,000 students", timed(import_list), at_most=3000)
    assert "Bergjjj" in teacher.text(lecture)


def marking(site: Site, size: str, group: int, students: range) -> Iterator[Figure]:
    """On the lesson of 20 tables, and on a new assignment of lesson 1 whose open answers wait for marks."""
    teacher, pages = site.teacher(), f"/groups/{group}/"
    long = re.findall(r'href="/assignments/(\d+)/"', teacher.text(f"{pages}assignments/"))[-1]
    terms = {"graded": True, "verdicts": "at_once", "counts": "best"}

    def figure(name: str, action: Callable[[], object], rounds: int = 20) -> Figure:
        return Figure(f"{name}, {size} students", *medians(action, rounds=rounds, seconds=1), at_most=30)

    poll = partial(teacher.request, f"{pages}live/?assignment={long}", htmx=True)
    yield figure("The live grid's poll", poll)
    members = cycle(dict.fromkeys(re.findall(r"/members/(\d+)/work/", teacher.text(pages))))
    yield figure("Each student's page", lambda: teacher.request(f"{pages}members/{next(members)}/work/"))
    override, override_form = f"/assignments/{long}/override/{{}}/reihe-1/r1/wert/", {"points": 1, "comment": "Gut"}
    yield figure("An override", lambda: teacher.request(override.format(next(members)), override_form))

    changes = [partial(teacher.request, f"/assignments/{long}/", terms | {"counts": to}) for to in ("first", "best")]
    yield Figure(f"Changing the terms, which rescores {size} by 20", max(map(timed, changes)))
    # The same terms twice would make no second assignment.
    attempts, assigning = count(1), terms | {"lessons": "cloud-fehler", "groups": group}
    yield figure("Assigning", lambda: teacher.request("/assignments/new/", assigning | {"attempts": next(attempts)}), 3)

    new = re.findall(r'href="/assignments/(\d+)/"', teacher.text(f"{pages}assignments/"))[-1]
    give_open_answers(site, students, new)
    question = f"/assignments/{new}/mark/{OPEN_TABLE}/{OPEN_BLANK}/"
    yield figure("The marking queue", partial(teacher.request, f"{pages}marking/"))
    yield figure("One question to mark", partial(teacher.request, question))
    for name, at in (("Marking one answer", "last"), ("Marking a third of all answers at once", "first")):
        form = hidden_fields(teacher.text(f"{question}?at={at}")) | {"preset": "1"}
        yield figure(name, partial(teacher.request, question, form))


def give_open_answers(site: Site, students: range, assignment: str) -> None:
    """A third of them, the first included, write the same."""
    table = sheet("cloud-fehler").task(OPEN_TABLE)
    assert table
    for number in students:
        student, text = site.student(number), f"Das liegt an Grund {number if number % 3 else 0}, meine ich."
        form = student.edit(dict.fromkeys(table.fields, text))
        student.request(f"{LESSON}blocks/{OPEN_TABLE}/check/?scope=a{assignment}", form, htmx=True)


def authoring(site: Site) -> Iterator[Figure]:
    teacher, slug = site.teacher(), site.facts["own_lesson"]
    source, edits = COURSE.text("cloud-fehler.md"), count(1)
    version = hidden_fields(teacher.text(f"/authoring/lessons/{slug}/")).get("version", 0)

    def save_and_preview(copies: int) -> None:
        head, _, body = source.partition("\n---\n")
        bodies = (re.sub(r"(?m)^:id: (.*)", rf":id: \1-{copy}", body) for copy in range(copies))
        edit = next(edits)
        text = f"{head}\n---\n{''.join(bodies)}\nSatz {edit}."
        form = {"source": text, "version": version, "writer": "bench", "sequence": edit}
        teacher.request(f"/authoring/lessons/{slug}/save/", form, htmx=True)
        assert f"Satz {edit}." in teacher.text(f"/lessons/{slug}/?scope=preview")

    time, baseline = medians(partial(save_and_preview, 10), partial(save_and_preview, 1), seconds=4)
    yield Figure("Saving and previewing lesson 1", baseline, at_most=100)
    yield Figure("The same for ten times the lesson", time, baseline=baseline, at_most=12)
