"""A student's requests on one block."""

from functools import partial
from typing import Any

from benchmarks.client import edit
from benchmarks.invented.answers import program_answer, table_answers
from benchmarks.invented.filling import EXERCISES, FIRST, LAB, session_of
from benchmarks.school import School
from benchmarks.steps.step import BATCH, STUDENT, VISITOR, Ask, Step, get, post
from lessons import sandbox
from lessons.format.blocks.checklist import Checklist
from lessons.format.blocks.table import Table
from lessons.work.models import Run

EXERCISE = {"slug": EXERCISES, "block_id": "schleife"}
ORDER = {"slug": EXERCISES, "block_id": "schleife-ordnen"}
THE_LAB = {"slug": LAB, "block_id": "client"}
VERDICT = "result report (right|partial|wrong)"


def answer(school: School, slug: str, block_id: str, **more: Any) -> Ask:
    """Each time a new one."""
    block = school.sheets[slug].block(block_id)
    if isinstance(block, Table):
        fields = table_answers(school.chance, block)
    elif isinstance(block, Checklist):
        fields = {point: school.chance.choice(["✓", ""]) for point in block.fields}
    else:
        right = block.kind != "order" or school.serial() % 2 == 0
        fields = {"code": program_answer(school.chance, block, right=right)}
    return Ask(edit(fields) | more, slug=slug, block_id=block_id)


def cell(school: School, block_id: str, **more: Any) -> Ask:
    block = school.sheets[FIRST].block(block_id)
    return Ask({"a.code": f"{block.starter}\nprint('Lauf', {school.serial()})", **more}, block_id=block_id)


def finished_run(school: School) -> Ask:
    student, job = school.students[1], sandbox.Job("for zahl in range(20): print(zahl)")
    result = sandbox.run(job).as_json()
    run = Run.objects.create(user=student, owner=str(student.pk), request={"code": job.code}, result=result)
    return Ask(block_id="sortieren", run_id=run.pk)


def first_hint(school: School) -> Ask:
    return Ask({"hint": 0}, session=session_of(school.spare_student()), **EXERCISE)


def first_solution(school: School) -> Ask:
    return Ask(session=session_of(school.spare_student()), block_id="abruf")


def hand_in(about: str, slug: str, block_id: str, **options: Any) -> Step:
    return post(
        "lessons:check", STUDENT, partial(answer, slug=slug, block_id=block_id), about, htmx=True, polls=True, **options
    )


def run(about: str, ask: Any, who: str = STUDENT) -> Step:
    return post("lessons:run", who, ask, about, htmx=True, polls=True, shows="<pre", only_reads=True)


STEPS = [
    post("lessons:draft", STUDENT, partial(answer, **THE_LAB), "the lab", htmx=True),
    post(
        "lessons:draft",
        STUDENT,
        partial(answer, slug="api-drosselung", block_id="schreibzugriff"),
        "a checklist",
        htmx=True,
    ),
    hand_in("open answers", FIRST, "begriffe"),
    hand_in("codes and choices", FIRST, "fehlertabelle"),
    hand_in("terms", FIRST, "abruf"),
    hand_in("own numbers", EXERCISES, "eigene-zahlen"),
    hand_in("an exercise", **EXERCISE, shows=VERDICT),
    hand_in("lines to order", **ORDER, shows=VERDICT),
    hand_in("the lab, until its result", **THE_LAB, shows=VERDICT, slow=BATCH, at_most=500),
    get("lessons:result", STUDENT, Ask(**EXERCISE), "an exercise", htmx=True, shows=VERDICT),
    get("lessons:result", STUDENT, Ask(**THE_LAB), "the lab", htmx=True, shows=VERDICT),
    get("lessons:history", STUDENT, Ask(**EXERCISE), "an exercise", htmx=True),
    get("lessons:history", STUDENT, Ask(**THE_LAB), "the lab", htmx=True),
    post("lessons:hint", STUDENT, first_hint, htmx=True),
    post("lessons:solution", STUDENT, first_solution, htmx=True),
    run("a cell", partial(cell, block_id="sortieren")),
    run("a visitor's cell", partial(cell, block_id="sortieren"), VISITOR),
    run("a cell with boto3", partial(cell, block_id="aufrufe")),
    run("step by step", partial(cell, block_id="warten", trace="1")),
    run("an exercise's examples", partial(answer, **EXERCISE)),
    get("lessons:run-result", STUDENT, finished_run, htmx=True, shows="19"),
]
