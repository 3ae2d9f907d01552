"""A solution as lines to put in order."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from lessons.grading.exercises.judging import judge
from lessons.grading.exercises.suite import Suite
from lessons.grading.verdicts import Outcome, Verdict
from lessons.sandbox import Result
from lessons.wording import message

SHUFFLES = 8
_INDENTED = re.compile(r"[ \t]+[^#\s]")


def lines_of(program: str) -> list[str]:
    return [line.rstrip() for line in program.split("\n") if line.strip()]


def shuffles(solution: str) -> Iterator[str]:
    """Always the same few orders. Wherever there is an indented line, one comes first, so that none of them runs."""
    # Sorted first, so that the shuffle cannot be undone to find the solution.
    lines = sorted(lines_of(solution))
    dice = random.Random("\n".join(lines))
    for _ in range(SHUFFLES):
        dice.shuffle(lines)
        first = next((n for n, line in enumerate(lines) if _INDENTED.match(line)), 0)
        yield "\n".join(lines[first:] + lines[:first]) + "\n"


@lru_cache(maxsize=256)
def unsolved(suite: Suite) -> str:
    """The first shuffle that earns nothing. If there is none, the checks tell the author."""
    for program in shuffles(suite.solution):
        if _INDENTED.match(program) or not any(judge(suite.for_showing(), program, seed=0).shares.values()):
            break
    return program


def judge_order(suite: Suite, answer: str, seed: int) -> Outcome:
    if sorted(lines_of(answer)) != sorted(lines_of(suite.solution)):
        return Outcome(Verdict.UNCLEAR, message("Use each of the given lines once and unchanged, and no others."))
    return judge(suite, "\n".join(lines_of(answer)), seed, blame_order)


def blame_order(result: Result) -> Result:
    """The lines cannot be edited, so the usual advice on code that Python cannot read would not help."""
    if not result.error or result.error.type not in ("SyntaxError", "IndentationError"):
        return result
    advice = message(
        "The lines do not fit together here. An indented line belongs below the line with a colon that opens its block."
    )
    return replace(result, error=replace(result.error, explanation=advice))
