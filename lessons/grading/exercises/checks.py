"""Proves to an author that an exercise pays for right programs alone, and that its hints reach their mistakes."""

from collections.abc import Iterator, Sequence

from lessons.grading.exercises.cases import Case, draw_cases, example_cases
from lessons.grading.exercises.judging import judge
from lessons.grading.exercises.scoring import groups_won
from lessons.grading.exercises.suite import Mistake, Suite
from lessons.grading.running import SECONDS_TO_SHOW
from lessons.grading.verdicts import BrokenGrader, Verdict
from lessons.wording import Message, message, verbatim

Flaw = tuple[int, Message]


def flaws(suite: Suite, starter: str, seed: int) -> Iterator[Flaw]:
    """Each with its line in the lesson."""
    try:
        cases = draw_cases(suite, seed)
    except BrokenGrader as broken:
        yield broken.line, broken.cause
        return
    try:
        example_cases(suite)
    except BrokenGrader:
        yield (
            suite.line,
            message("The solution must finish the examples within %(seconds)s s.", seconds=SECONDS_TO_SHOW),
        )
    if judge(suite, suite.solution, seed).verdict is not Verdict.RIGHT:
        yield suite.line, message("The solution does not pass its own tests.")
    for case in cases:
        if " at 0x" in str(case.expected.encoded):
            problem = message("`%(call)s` gives an object that cannot be compared. Test plain values.", call=case.call)
            yield suite.line, problem
            return
    lines = {group.id: group.line for group in suite.groups}
    for group, share in judge(suite, starter, seed).shares.items():
        if share:
            yield lines[group], message("The starter code already earns these points. Add a call that it fails.")
    for group in _won_by_looking_up(cases):
        problem = message(
            "Copying the examples' results, or always giving the same answer, earns these points. "
            "Add calls that are not examples and have different results."
        )
        yield lines[group], problem
    for mistake in suite.mistakes:
        yield from _flaws_of(mistake, suite, seed)


def _won_by_looking_up(cases: Sequence[Case]) -> set[str]:
    """Scores every table that knows the examples and gives one fixed answer to all other calls."""
    known = {case.call: case.expected for case in cases if case.group is None}
    answers = {repr(case.expected): case.expected for case in cases}.values()
    return {group for fixed in answers for group in groups_won(cases, [known.get(c.call, fixed) for c in cases])}


def _flaws_of(mistake: Mistake, suite: Suite, seed: int) -> Iterator[Flaw]:
    outcome = judge(suite, f"{suite.solution}\n{mistake.code}", seed)
    if outcome.verdict is Verdict.RIGHT:
        yield mistake.line, message("This mistake passes every test. Add a call that it fails.")
    elif outcome.details.get("hint") != verbatim(mistake.hint):
        problem = message("This mistake does not get its own hint. It must run, end, and differ from the others.")
        yield mistake.line, problem
