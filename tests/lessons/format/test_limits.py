"""No lesson can stall the server."""

import pytest

from lessons.format.checks import check_source
from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.front_matter import split_front_matter
from lessons.format.sheet import compile_sheet
from tests.lessons.format.sources import EXERCISE, FILES, HEAD, NOTE, OWN_NUMBERS, TABLE, compiled, located, problems_in


def table(rows, key=""):
    lines = "".join(f"| r {{#r{row}}} | [[word]] |\n" for row in range(rows))
    return f":::{{table}}\n:id: t\n| a | b {{#b}} |\n|-|-|\n{lines}\n{key}:::\n"


HUGE = {
    "1 MB": "word\n\n" * 170_000,
    "30000 lines": "\n" * 30_001,
    "500 blocks": NOTE * 501,
    "2000 blanks": table(2001),
    "30 exercises": "".join(EXERCISE.replace(":id: double", f":id: e{number}") for number in range(31)),
    "100 parts": EXERCISE.replace("Write", "```{hint}\nThink.\n```\n" * 100),
    "title can have 300": NOTE.replace("Mind", "a" * 301),
    "header can have 500": TABLE.replace("Animal |", "a" * 501 + "|"),
    "10000 cells": "|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 200,
    "at most 20000 characters": "[" * 20_001,
    "40000 Markdown signs": ("&" * 15_000 + "\n\n") * 3,
    "links can have 500000": f"[a]: /{'a' * 10_000}\n\n" + "[a] " * 60,
    "formulas can have 50000": "$$a\n\n" * 2001,
    "formula cannot be read": r"$\def\a{\a\a}\a$",
    "20 levels": ">" * 21 + " deep",
    "150000 answers": table(400, f"```{{key}} */b\nalso: {'a;' * 999}\n```\n"),
    "starts with `*`": table(1, "```{key} */b\na: &a [x, x]\nb: [*a, *a]\n```\n"),
    "own numbers can have 30000": OWN_NUMBERS.replace("CODE", "#" * 30_000),
    "check stops here": ":::\n\n" * 200,
}


@pytest.mark.parametrize("limit", HUGE)
def test_past_a_limit_comes_a_refusal_that_names_it(limit):
    assert any(limit in sentence for _, sentence in problems_in(HEAD + HUGE[limit]))


def test_the_limits_leave_room_for_ten_times_the_first_lesson():
    course = CourseFiles.from_folder(BUNDLED / "wiederholen")
    body = split_front_matter(course.text("cloud-fehler.md"))[1].text
    source = HEAD + "".join(body.replace("\n:id: ", f"\n:id: {copy}-") for copy in range(10))

    assert len(compile_sheet(source, course.files).task_ids) == 10 * body.count(":::{table}")


def test_a_lesson_at_the_limits_compiles():
    assert len(compiled(table(2000) + ">" * 19 + " deep").task("t").fields) == 2000


def test_a_solution_that_never_ends_leaves_its_examples_without_results():
    body = EXERCISE.replace("return", "while True:").replace("Write", "```{examples}\ndouble(3)\n```\n")

    assert compiled(body).task("double").examples == [("double(3)", None)]


def test_the_checks_stop_when_their_time_is_up():
    source = HEAD + EXERCISE

    assert "takes more than" in located(check_source(source, FILES, seconds=0), source)[0][1]
