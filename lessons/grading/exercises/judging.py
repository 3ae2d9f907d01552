"""From a student's program to a verdict, points and the one thing to look at next."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from lessons.grading.exercises import advice
from lessons.grading.exercises.cases import Case, draw_cases
from lessons.grading.exercises.display import describe, shorten, side_by_side
from lessons.grading.exercises.mistakes import matching_mistake
from lessons.grading.exercises.runs import SECONDS, run_calls
from lessons.grading.exercises.scoring import failing, groups_won
from lessons.grading.exercises.suite import Suite
from lessons.grading.verdicts import BrokenGrader, Outcome, Verdict
from lessons.sandbox import Error, Result, Status
from lessons.wording import Message, joined, message, verbatim


def judge(suite: Suite, program: str, seed: int, reword: Callable[[Result], Result] = lambda run: run) -> Outcome:
    if not program.strip():
        return Outcome(Verdict.UNCLEAR, message("Write your code first."))
    try:
        cases = draw_cases(suite, seed)
    except BrokenGrader:
        return Outcome(Verdict.REVIEW, message("This exercise's own tests are faulty. Please tell your teacher."))
    result = run_calls(program, suite.setup, tuple(case.call for case in cases), 0, suite.seconds)
    if result.status is Status.TOO_LARGE:
        return Outcome(Verdict.UNCLEAR, result.error.explanation if result.error else None)
    won = groups_won(cases, result.calls)
    shares = {group.id: Decimal(group.id in won) for group in suite.groups}
    if not (failed := failing(cases, result.calls)):
        return Outcome(Verdict.RIGHT, message("All %(count)s calls gave the right result.", count=len(cases)), shares)
    sentences, details = _explain(suite, cases, reword(result), failed[0])
    details |= {"passed": len(cases) - len(failed), "total": len(cases)}
    return Outcome(Verdict.WRONG, joined(*filter(None, sentences)), shares, details)


def _explain(
    suite: Suite, cases: Sequence[Case], result: Result, index: int
) -> tuple[list[Message | None], dict[str, Any]]:
    case, actual = cases[index], result.calls[index]
    if actual.status is Status.NOT_RUN or _follows_from(actual.error, result.error):
        error = _with_own_limit(result.error, result.status)
        opening = message("Your program stops before it can be tested.")
        return [opening, *_about(error)], {"error": error and asdict(error), "hint": None}
    hint = advice.about_definition(suite, actual.error)
    error = None if hint else _with_own_limit(actual.error, actual.status)
    if not hint and actual.status in (Status.OK, Status.ERROR):
        mistake = matching_mistake(suite, cases, result.calls)
        hint = verbatim(mistake.hint) if mistake else None
    hint = hint or advice.about_result(cases, result.calls, index)
    wanted, got = side_by_side(case.expected, actual)
    details = {
        "call": shorten(case.call),
        "is_example": case.group is None,
        "expected": wanted,
        "actual": got,
        "printed": "" if got["how"] == "prints" else shorten(actual.printed),
        "error": error and asdict(error),
        "hint": hint,
    }
    return [describe(case.call, wanted, got), *_about(error), hint], details


def _follows_from(error: Error | None, top_level: Error | None) -> bool:
    """A name may be missing because an import above failed. A demo call further down is never the cause."""
    if not (error and error.line and top_level and top_level.line):
        return False
    return error.type == "NameError" and top_level.line < error.line


def _with_own_limit(error: Error | None, status: Status) -> Error | None:
    if status is Status.TIME:
        return Error(explanation=message("Your code was stopped after %(seconds)s seconds.", seconds=SECONDS))
    return error


def _about(error: Error | None) -> list[Message | None]:
    if error is None or error.line is None:
        return [error.explanation] if error else []
    cause = shorten(error.summary)
    return [message("Line %(line)s: `%(cause)s`.", line=error.line, cause=cause), error.explanation]
