"""The calls of one attempt, and what the solution makes of them. None of this runs beside a student's code."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessons.grading.exercises.runs import run_authors_calls
from lessons.grading.exercises.suite import Group, Suite, calls_in
from lessons.grading.verdicts import BrokenGrader
from lessons.sandbox import CallResult, Error, Status
from lessons.wording import message

MAX_CALLS = 500
# The sandbox cuts off a call's output a little later.
MAX_GENERATED = 8000


@dataclass(frozen=True)
class Case:
    call: str
    # None for a visible example.
    group: str | None
    expected: CallResult


def example_cases(suite: Suite) -> list[Case]:
    return _solve(suite.for_showing(), [(call, None) for call in suite.examples]) if suite.examples else []


def draw_cases(suite: Suite, seed: int) -> list[Case]:
    """The examples, then each group's calls."""
    calls: list[tuple[str, Group | None]] = [(call, None) for call in suite.examples]
    printed = _generate([group for group in suite.groups if group.generate], seed, suite.seconds)
    for group in suite.groups:
        if not (hidden := calls_in(printed.get(group.id, group.source))):
            raise BrokenGrader(message("These tests have no calls. Write or print one call a line."), group.line)
        calls += [(call, group) for call in hidden]
    return _solve(suite, calls)


def _generate(groups: Sequence[Group], seed: int, seconds: float) -> dict[str, str]:
    if not groups:
        return {}
    result = run_authors_calls("", "", tuple(f"exec({group.source!r}, {{}})" for group in groups), seed, seconds)
    for group, call in zip(groups, result.calls, strict=True):
        if call.status is not Status.OK:
            cause = _cause(call.error, call.status)
            raise BrokenGrader(message("The code that prints the calls fails: `%(cause)s`", cause=cause), group.line)
        if len(call.printed) > MAX_GENERATED:
            problem = message("Print at most %(limit)s characters of calls for one group.", limit=MAX_GENERATED)
            raise BrokenGrader(problem, group.line)
    return {group.id: call.printed for group, call in zip(groups, result.calls, strict=True)}


def _solve(suite: Suite, calls: Sequence[tuple[str, Group | None]]) -> list[Case]:
    if len(calls) > MAX_CALLS:
        raise BrokenGrader(message("An exercise can have at most %(limit)s calls.", limit=MAX_CALLS), suite.line)
    result = run_authors_calls(suite.solution, suite.setup, tuple(call for call, _ in calls), 0, suite.seconds)
    if result.author_error:
        raise BrokenGrader(
            message("The setup or a call cannot be run: `%(cause)s`", cause=result.author_error), suite.line
        )
    if not result.ok:
        cause = _cause(result.error, result.status)
        line = suite.line + ((result.error and result.error.line) or 0)
        raise BrokenGrader(message("The solution fails: `%(cause)s`", cause=cause), line)
    for (call, group), expected in zip(calls, result.calls, strict=True):
        if not _can_be_expected(expected):
            cause = _cause(expected.error, expected.status)
            problem = message("The solution fails on `%(call)s`: `%(cause)s`", call=call, cause=cause)
            raise BrokenGrader(problem, group.line if group else suite.line)
    return [
        Case(call, group.id if group else None, found) for (call, group), found in zip(calls, result.calls, strict=True)
    ]


def _can_be_expected(result: CallResult) -> bool:
    """An exception counts if it passed through the solution; one that did not is a mistake in the call itself."""
    if result.status is Status.ERROR and result.error:
        return result.error.line is not None and result.error.type not in ("NameError", "UnboundLocalError")
    return result.status is Status.OK


def _cause(error: Error | None, status: Status) -> str:
    return error.summary if error and error.type else f"limit: {status}"
