"""The requests whose target is a ratio to the bare view."""

from collections.abc import Iterator
from functools import partial

from benchmarks.client import edit
from benchmarks.invented.filling import DRAWN, FIRST, LONG
from benchmarks.school import School
from benchmarks.steps.answering import answer
from benchmarks.steps.step import STUDENT, TEACHER, VISITOR, Ask, Step, get, post
from lessons.format.blocks.table import Table


def two_new_answers(school: School) -> Ask:
    """All 15 blanks of lesson 1's largest number table. Two have a new answer, and the others keep theirs."""
    table = school.sheets[FIRST].task("wartezeiten")
    assert table
    fields = {part: table.solution_of(part) for part in table.fields}
    fields |= {part: f"{school.chance.randint(1, 9999) / 10} s" for part in table.fields[:2]}
    return Ask(edit(fields), block_id=table.id)


def messy_answers(school: School, slug: str) -> Ask:
    """To all blanks of the lesson's largest table."""
    tables = [task for task in school.sheets[slug].tasks if isinstance(task, Table)]
    return answer(school, slug, max(tables, key=lambda table: len(table.blanks)).id)


def after_a_change(school: School, slug: str) -> Ask:
    ask = messy_answers(school, slug)
    school.do(STUDENT, "lessons:draft", slug, ask.arguments["block_id"], form=ask.form)
    return Ask(slug=slug)


def first_view(school: School, slug: str) -> Ask:
    """By one of the lecture's 300 students after the other, who last for 28 rounds in each pass."""
    return Ask(slug=slug, session=next(school.lecture_sessions))


def grid(school: School) -> Ask:
    return Ask(query={"assignment": school.assignments[LONG].pk})


def on_drawn_lesson(blocks: int, slug: str) -> Iterator[Step]:
    name, answers = f"Drawn lesson of {blocks} blocks", partial(messy_answers, slug=slug)
    yield get("lessons:lesson", STUDENT, Ask(slug=slug), f"{name}, filled in", ratio=1.5)
    yield post("lessons:check", STUDENT, answers, f"{name}, submission", htmx=True, ratio=1.5, rounds=40)
    yield post("lessons:draft", STUDENT, answers, f"{name}, draft", htmx=True, ratio=1.5)


LARGE_GRID = {"sizes": (300,), "grid": True, "ratio": 4, "rounds": 10}
UNPACKED = Ask(headers={"Accept-Encoding": "identity"})
STEPS = [
    get("gradebook:show", TEACHER, grid, "Gradebook of 20 tasks", **LARGE_GRID),
    get("marking:live", TEACHER, grid, "Live grid of 20 tasks", **LARGE_GRID),
    get("lessons:lesson", VISITOR, about="Public preview", ratio=1),
    get("lessons:lesson", STUDENT, about="Lesson 1, logged in and filled in", ratio=1.5, most_queries=6),
    get("lessons:lesson", STUDENT, UNPACKED, "Lesson 1, without gzip on either side", ratio=1.5),
    get("lessons:lesson", STUDENT, Ask(slug=LONG), "A lesson of 20 tables, filled in", ratio=1.5),
    post("lessons:check", STUDENT, two_new_answers, "Table submission", htmx=True, ratio=1.5, most_queries=9),
    post("lessons:draft", STUDENT, two_new_answers, "Draft save", htmx=True, ratio=1.5),
    *(step for blocks, slug in DRAWN.items() for step in on_drawn_lesson(blocks, slug)),
    get(
        "lessons:lesson",
        STUDENT,
        partial(after_a_change, slug=DRAWN[40]),
        "Drawn lesson of 40 blocks, one just changed",
        ratio=1.5,
        rounds=40,
    ),
    get(
        "lessons:lesson",
        STUDENT,
        partial(first_view, slug=DRAWN[40]),
        "Drawn lesson of 40 blocks, a student's first view",
        ratio=1.5,
        rounds=28,
    ),
]
