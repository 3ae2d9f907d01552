from itertools import permutations

import pytest

from lessons.format.blocks.base import Answer
from lessons.format.sheet import compile_sheet
from lessons.grading.verdicts import Verdict
from tests.lessons.format.sources import HEAD

LINES = ["def area(a, b):", "    width = abs(a)", "    height = abs(b)", "    return width * height"]


def order(lines, tests="area(2, 3)\narea(-4, 5)"):
    parts = "```{solution}\n" + "\n".join(lines) + "\n```\n```{tests}\n" + tests + "\n```\n"
    return compile_sheet(HEAD + ":::{order} Area\n:id: area\n" + parts + ":::\n").task("area")


def verdict(block, text):
    return block.grade(Answer("code", text)).verdict


def test_every_order_that_works_is_right_and_no_other():
    block = order(LINES)

    right = [lines for lines in permutations(LINES) if verdict(block, "\r\n".join(lines)) is Verdict.RIGHT]

    assert right == [tuple(LINES), (LINES[0], LINES[2], LINES[1], LINES[3])]


@pytest.mark.parametrize("lines", [["def area(a, b): return abs(a * b)"], [*LINES, LINES[1]], LINES[:-1]])
def test_a_program_of_other_lines_is_refused(lines):
    assert verdict(order(LINES), "\n".join(lines)) is Verdict.UNCLEAR


def test_the_shuffle_is_stable_and_says_nothing_about_the_solution():
    assert order(LINES).starter == order(LINES[::-1]).starter
    assert verdict(order(LINES), order(LINES).starter) is Verdict.WRONG


@pytest.mark.parametrize("number", range(6))
def test_lines_without_indentation_never_start_in_an_order_that_works(number):
    block = order([f"a = {number}", "b = a + 1"], tests="a\nb")

    assert verdict(block, block.starter) is Verdict.WRONG
