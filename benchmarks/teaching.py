"""A teacher's larger steps, over HTTP."""

import html
import re
from collections.abc import Iterator
from functools import partial
from itertools import count

from benchmarks.figures import Figure, medians, timed
from benchmarks.material import COURSE
from benchmarks.sites import Site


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

    def import_list() -> None:
        names = "\n".join(f"Nachname{number}, Vorname{number}" for number in range(1000))
        teacher.request(f"{lecture}import/confirm/", hidden_fields(teacher.text(f"{lecture}import/", {"text": names})))

    yield Figure("Previewing and importing 1,000 students", timed(import_list), at_most=3000)
    assert "Nachname999" in teacher.text(lecture)


def authoring(site: Site) -> Iterator[Figure]:
    teacher, slug = site.teacher(), site.facts["own_lesson"]
    source, edits = COURSE.text("cloud-fehler.md"), count(1)
    version = hidden_fields(teacher.text(f"/authoring/lessons/{slug}/")).get("version", 0)

    def preview() -> None:
        edit = next(edits)
        form = {"source": f"{source}\nSatz {edit}.", "version": version, "writer": "bench", "sequence": edit}
        teacher.request(f"/authoring/lessons/{slug}/save/", form, htmx=True)
        assert f"Satz {edit}." in teacher.text(f"/lessons/{slug}/?scope=preview")

    def compile_and_render(copies: int) -> None:
        head, _, body = source.partition("\n---\n")
        bodies = (re.sub(r"(?m)^:id: (.*)", rf":id: \1-{copy}", body) for copy in range(copies))
        form = {"source": f"{head}\n---\n{''.join(bodies)}\n{next(edits)}", "writer": "bench", "sequence": next(edits)}
        teacher.request(f"/authoring/lessons/{slug}/save/", form, htmx=True)
        teacher.request(f"/lessons/{slug}/?scope=preview")

    yield Figure("Saving and previewing lesson 1", *medians(preview), at_most=100)
    time, baseline = medians(partial(compile_and_render, 10), partial(compile_and_render, 1), seconds=4)
    yield Figure("The same for ten times the lesson", time, baseline=baseline, at_most=12)
