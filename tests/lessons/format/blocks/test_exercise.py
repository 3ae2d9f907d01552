from decimal import Decimal

import pytest

from lessons.format.checks import check_source
from lessons.format.context import Files
from lessons.format.sheet import compile_sheet
from lessons.wording import in_english
from tests.lessons.format.sources import HEAD

SOLUTION = "```{solution}\ndef double(n):\n    return 2 * n\n```\n"
TESTS = "```{tests}\ndouble(2)\ndouble(3)\n```\n"


def lesson(*parts):
    return f"{HEAD}:::{{exercise}} Double\n:id: double\n{''.join(parts)}:::\n"


def test_a_solution_and_a_few_calls_make_an_exercise():
    source = lesson(SOLUTION, "```{examples}\ndouble(4)\n```\n", TESTS)
    exercise = compile_sheet(source).task("double")

    assert exercise.starter == "def double(n):\n    ...\n"
    assert exercise.examples == [("double(4)", {"how": "returns", "text": "8"})]
    assert check_source(source, Files()) == []


def test_a_mistakes_hint_may_hold_code_and_its_program_stays_out_of_the_task():
    mistake = "```{mistake} Use `*`, not `**`.\ndef double(n): return 2 ** n\n```\n"

    exercise = compile_sheet(lesson(SOLUTION, TESTS, mistake)).task("double")

    assert [mistake.hint for mistake in exercise.mistakes] == ["Use `*`, not `**`."]
    assert exercise.html == ""


def test_points_stay_with_their_group_when_groups_move():
    small, large = (
        "```{tests} Small ones\ndouble(1)\n```\n",
        "```{tests} Large\n:id: big\n:points: 2.5\ndouble(9)\n```\n",
    )

    for parts in ((small, large), (large, small)):
        units = compile_sheet(lesson(SOLUTION, *parts)).task("double").units
        assert {unit.id: unit.points for unit in units} == {"small-ones": 1, "big": Decimal("2.5")}


@pytest.mark.parametrize(
    ("parts", "at", "words"),
    [
        ([SOLUTION], ":::{exercise}", "Add a part `{tests}`"),
        ([TESTS], ":::{exercise}", "exactly one part `{solution}`"),
        ([SOLUTION, TESTS, TESTS.replace("}", "} ")], "```{tests} ", "of its own"),
        ([SOLUTION, "```{tests}\n:points: -1\ndouble(1)\n```\n"], ":points:", "`points`"),
        ([SOLUTION.replace("n):", "n)"), TESTS], "def double(n)", "SyntaxError"),
        ([SOLUTION.replace("* n", "* m"), TESTS], "```{tests}", "NameError"),
        ([SOLUTION, "```{tests}\ndouble(1, 2)\n```\n"], "```{tests}", "fails on `double(1, 2)`"),
        ([SOLUTION, "```{tests}\n:generate: true\nprint(1 / 0)\n```\n"], "```{tests}", "ZeroDivisionError"),
        ([SOLUTION, "```{tests}\n:generate: true\ndouble = 1\n```\n"], "```{tests}", "no calls"),
        ([SOLUTION, "```{tests}\n:generate: true\nprint('double(1)\\n' * 900)\n```\n"], "```{tests}", "at most"),
        ([SOLUTION, "```{setup}\n1 / 0\n```\n", TESTS], "```{solution}", "The setup or a call"),
        ([SOLUTION, "```{tests}\ndouble(2)\n```\n"], "```{tests}", "always giving the same answer"),
        ([SOLUTION, TESTS.replace("tests", "examples"), TESTS], "```{tests}", "Copying the examples"),
        ([SOLUTION.replace("solution", "starter"), SOLUTION, TESTS], "```{tests}", "starter code already"),
        ([SOLUTION, TESTS, "```{mistake}\ndouble = abs\n```\n"], "```{mistake}", "Write the hint"),
        ([SOLUTION, TESTS, "```{mistake} No.\ndef double(n): return n + n\n```\n"], "```{mistake}", "passes every"),
        (
            [SOLUTION, TESTS, "```{mistake} A\ndouble = abs\n```\n", "```{mistake} B\ndouble = int\n```\n"],
            "```{mistake} B",
            "its own hint",
        ),
    ],
)
def test_an_authors_mistake_is_named_at_its_line(parts, at, words):
    source = lesson(*parts)

    (problem,) = check_source(source, Files())

    assert source.split("\n")[problem.line - 1].startswith(at)
    assert words in in_english(problem.message)
