"""Editing and publishing the teacher's copy of lesson 1."""

from functools import partial
from typing import Any

from benchmarks.client import one_tab
from benchmarks.invented.filling import FIRST
from benchmarks.material import COURSE, photo
from benchmarks.school import School
from benchmarks.steps.step import BATCH, TEACHER, Ask, get, post
from lernblatt.classroom.assignments.actions import assign
from lessons.authoring.manuscripts import replace_manuscript
from lessons.authoring.publishing import check_proof, make_proof
from lessons.catalog.models import Manuscript
from tests.working import answer

SOURCE = COURSE.text(f"{FIRST}.md")
CLIPBOARD = "<table>" + "<tr><td><p><b>Kabel</b></p></td><td><p>12 m</p></td></tr>" * 20 + "</table>"
EDITOR, PROOF, REVISIONS = "lessons:author-editor", "lessons:author-proof", "lessons:author-revisions"


def lesson(school: School, **form: Any) -> Ask:
    return Ask(form, slug=school.own_lesson.slug, number=1)


def typed(school: School) -> Ask:
    version = Manuscript.objects.get(lesson=school.own_lesson).version
    return lesson(school, source=f"{SOURCE}\nSatz {school.serial()}.", version=version, **one_tab())


def changed(school: School) -> Ask:
    replace_manuscript(school.own_lesson, f"{SOURCE}\nSatz {school.serial()}.")
    return lesson(school)


def preview(school: School) -> Ask:
    return Ask(query={"scope": "preview"}, **changed(school).arguments)


def proof(school: School, *, checked: bool) -> Ask:
    ask, proof = changed(school), make_proof(school.own_lesson)
    if checked:
        check_proof.call(proof.pk)
    return Ask(proof_id=proof.pk, **ask.arguments)


def image(school: School, width: int) -> Ask:
    return lesson(school, image=("foto.jpg", photo(width)), description="Ein Foto")


def with_work(school: School) -> Ask:
    """The job that the request starts is not timed."""
    school.own_lesson.refresh_from_db()
    school.own_lesson.recounts.all().delete()
    [assignment] = assign([school.own_lesson], [school.group], school.teacher)
    answer(school.students[0], school.own_lesson, "abruf", {"jitter/begriff": "Jitter"}, assignment.scope)
    return lesson(school)


STEPS = [
    get(EDITOR, TEACHER, lesson),
    post("lessons:author-save", TEACHER, typed, shows="version"),
    get("lessons:lesson", TEACHER, preview, "the preview of a changed lesson", shows=r"Satz \d"),
    post("lessons:author-insert", TEACHER, partial(lesson, source=SOURCE, kind="table", line=300), only_reads=True),
    post("lessons:author-paste", TEACHER, partial(lesson, html=CLIPBOARD), shows="Kabel", only_reads=True),
    post("lessons:author-image", TEACHER, partial(image, width=800), "800 pixels wide", shows="Ein Foto"),
    post("lessons:author-image", TEACHER, partial(image, width=4000), "shrinking 12 megapixels", slow=BATCH),
    post(PROOF, TEACHER, changed, to=PROOF),
    get(PROOF, TEACHER, partial(proof, checked=False), "its poll", htmx=True, status=204),
    get(PROOF, TEACHER, partial(proof, checked=True), shows="/publish/", rounds=3),
    post("lessons:author-publish", TEACHER, partial(proof, checked=True), to=REVISIONS, rounds=3),
    get(REVISIONS, TEACHER, lesson),
    get("lessons:author-revision", TEACHER, lesson),
    post("lessons:author-revision", TEACHER, changed, to=EDITOR),
    post("lessons:author-regrade", TEACHER, with_work, to=REVISIONS),
]
