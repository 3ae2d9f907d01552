import json
from dataclasses import replace

import pytest

from lessons import sandbox
from lessons.grading.exercises.cases import draw_cases
from lessons.grading.exercises.judging import judge
from lessons.grading.exercises.suite import Group, Mistake, Suite
from lessons.grading.verdicts import GradingUnavailable, Verdict
from lessons.wording import in_english

SOLUTION = """\
def split(total, people):
    if people == 0:
        raise ValueError("nobody")
    return total // people, total % people
"""
DRAWN = "import random\nfor people in (3, 7):\n    print(f'split({people * random.randint(9, 9999) + 2}, {people})')"
SUITE = Suite(
    solution=SOLUTION,
    examples=("split(7, 2)",),
    groups=(Group("usual", "Usual", DRAWN, generate=True), Group("edges", "Edges", "split(0, 5)\nsplit(5, 0)")),
    mistakes=(
        Mistake("Nobody is there.", "def split(total, people): return divmod(total, people)"),
        Mistake("Keep the rest.", SOLUTION.replace("total % people", "0")),
    ),
)


def feedback(program, suite=SUITE):
    outcome = judge(suite, program, seed=1)
    assert outcome.verdict is Verdict.WRONG
    json.dumps(outcome.details, allow_nan=False)
    return in_english(outcome.feedback)


@pytest.mark.parametrize(
    "program",
    [
        SOLUTION.replace("    if", "    print('working on', total)\n    if"),
        SOLUTION + "print(split(9, 4))",
        SOLUTION + "print(split(9, 0))",
        SOLUTION + "print(split(int(input()), 2))",
        SOLUTION + "raise SystemExit",
        "\ufeff" + SOLUTION,
        SOLUTION + "if __name__ == '__main__':\n    while True: pass",
        SOLUTION.replace("total // people, total % people", "[float(total // people), total % people]"),
        SOLUTION.replace("nobody", "my own words").replace("people", "n").replace("\n", "\r\n"),
    ],
)
def test_prints_demo_calls_and_style_do_no_harm(program):
    outcome = judge(SUITE, program, seed=1)

    assert (outcome.verdict, outcome.shares) == (Verdict.RIGHT, {"usual": 1, "edges": 1})


@pytest.mark.parametrize(
    "program",
    [
        "print('passed')",
        "def split(total, people): print('passed')",
        "class Any:\n    def __eq__(self, other): return True\ndef split(*_): return Any()",
        "class Any(tuple):\n    def __eq__(self, other): return True\ndef split(*_): return Any((3, 1))",
        "def split(*given): return {(7, 2): (3, 1)}.get(given, (0, 0))",
        "def split(*given): raise ValueError",
    ],
)
def test_pretending_earns_nothing(program):
    outcome = judge(SUITE, program, seed=1)

    assert (outcome.verdict, outcome.shares) == (Verdict.WRONG, {"usual": 0, "edges": 0})


def test_a_constant_does_not_win_a_group_that_happens_to_expect_it():
    groups = (Group("even", "", "even(2)\neven(8)"), Group("odd", "", "even(3)\neven(5)"))
    suite = Suite("def even(n): return n % 2 == 0", groups, examples=("even(1)",))

    assert judge(suite, "def even(n): return n != 1", seed=0).shares == {"even": 0, "odd": 0}


def test_each_group_earns_its_own_points():
    assert judge(SUITE, "split = divmod", seed=1).shares == {"usual": 1, "edges": 0}


def test_failing_only_an_example_is_not_full_marks():
    outcome = judge(SUITE, SOLUTION.replace("people == 0", "people in (0, 2)"), seed=1)

    assert outcome.shares == {"usual": 1, "edges": 0}


def test_each_attempt_draws_its_own_calls_and_a_regrade_draws_them_again():
    first, second, again = ([case.call for case in draw_cases(SUITE, seed)] for seed in (1, 2, 1))

    assert first == again != second


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("def split(a, b): return 1, a", "`split(7, 2)` should give `(3, 1)`, but gives `(1, 7)`."),
        ("def split(a, b): return a // b, b", "at item 2: `2` instead of `1`"),
        ("def split(a, b): return *divmod(a, b), 0", "Items expected: 2. Yours: 3."),
        ("def split(a, b): print(divmod(a, b))", "`print` only shows a value"),
        ("def split(a, b): divmod(a, b)", "returns nothing yet"),
        ("def split(a, b):\n    if a > 7: return divmod(a, b)", "Does every path end in a `return`?"),
        ("def Split(a, b): return divmod(a, b)\nSplit(1, 0)", "The function `split` is missing"),
        ("def split(a): return a", "Start with `def split(total, people):`"),
        ("def split(a, b): return a // b, str(a % b)", "the number as text"),
        ("def split(a, b): return a % b, a // b", "opposite order"),
        ("def split(a, b): return 3, 1", "same answer to every hidden call"),
        ("def split(a, b):\n    return a // c, 1\nsplit(x, 1)", "Line 2: `NameError: name 'c'"),
        ("import maht\ndef split(a, b):\n    return maht.floor(a / b), 1", "Line 1: `ModuleNotFoundError"),
        ("\ndef split(a, b)\n    return 1", "Line 2: `SyntaxError"),
        ("def split(a, b): return split(a, b)", "RecursionError"),
        ("def split(a, b): return divmod(a, b) if b else None", "`split(5, 0)` should raise `ValueError`"),
        ("def split(a, b): return 10 ** 5000", "but gives"),
        ("def split(a, b):\n    while a: b += 1", "a loop that never ends"),
    ],
)
def test_a_beginners_mistake_is_explained_without_the_authors_help(program, words):
    assert words in feedback(program, replace(SUITE, mistakes=()))


def test_an_anticipated_mistake_is_recognised_in_any_style():
    assert "Nobody is there." in feedback("def split(a, b):\n    each = a // b\n    return each, a - each * b")


def test_of_two_mistakes_at_once_the_visible_one_gets_its_hint():
    assert "Keep the rest." in feedback("def split(a, b): return a // b, 0")


def test_a_mistake_that_only_agrees_on_the_first_call_gives_no_hint():
    assert "Keep the rest." not in feedback("def split(a, b): return a // b, b - 2")


def test_a_solution_that_prints_asks_for_output():
    suite = Suite("def greet(name): print('Hello', name)", (Group("all", "", "greet('A')\ngreet('B')"),))

    assert judge(suite, "def greet(name): print(f'Hello {name} ')", seed=0).verdict is Verdict.RIGHT
    assert "Use `print`" in feedback("def greet(name): return 'Hello ' + name", suite)


@pytest.mark.parametrize("program", [" \n", "#" * 70_000], ids=["empty", "too long"])
def test_code_that_cannot_be_tried_uses_no_attempt(program):
    assert judge(SUITE, program, seed=1).verdict is Verdict.UNCLEAR


def test_an_authors_fault_is_not_the_students():
    assert judge(replace(SUITE, solution="def split(:"), SOLUTION, seed=1).verdict is Verdict.REVIEW


@pytest.mark.parametrize("status", [sandbox.Status.BUSY, sandbox.Status.CRASHED])
def test_a_sandbox_that_cannot_answer_makes_no_answer_wrong(monkeypatch, status):
    with monkeypatch.context() as patch:
        patch.setattr(sandbox, "run", lambda job: sandbox.Result(status))
        with pytest.raises(GradingUnavailable):
            judge(SUITE, SOLUTION, seed=99)

    assert judge(SUITE, SOLUTION, seed=99).verdict is Verdict.RIGHT


def test_a_placeholder_that_was_left_in_is_named():
    assert "three dots" in feedback("def split(total, people):\n    share = ...\n    return share, total % people")
