"""Finds the anticipated mistake that behaves as a student's program does."""

from collections.abc import Sequence

from lessons.grading.exercises.cases import Case
from lessons.grading.exercises.comparison import same_result
from lessons.grading.exercises.runs import run_authors_calls
from lessons.grading.exercises.scoring import failing, is_constant
from lessons.grading.exercises.suite import Mistake, Suite
from lessons.sandbox import CallResult

# All mistakes share one instance: before each one's calls, its definitions replace the solution's.
_SWITCH = """
def _switch_to(mistake, _solution=dict(student)):
    student.update(_solution)
    exec(mistake, student)
    globals().update(student)
"""


def matching_mistake(suite: Suite, cases: Sequence[Case], results: Sequence[CallResult]) -> Mistake | None:
    """The closest of the mistakes that explain the first failing call and are more than a coincidence."""
    failed = set(failing(cases, results))
    first = min(failed)
    tried = _results_of(suite.mistakes, suite, [cases[first]])
    suspects = [mistake for mistake, (result,) in tried if _alike(result, results[first])]
    constant = is_constant(cases, results)
    matches = []
    for mistake, its_results in _results_of(suspects, suite, cases):
        differing = {index for index, result in enumerate(its_results) if not _alike(result, results[index])}
        explains_all = differing.isdisjoint(failed)
        is_one_of_several = differing.isdisjoint(failing(cases, its_results))
        # `return False` agrees with many a mistake wherever that one says False.
        if not differing or (not constant and (explains_all or is_one_of_several)):
            matches.append((len(differing), mistake))
    return min(matches, key=lambda match: match[0])[1] if matches else None


def _results_of(
    mistakes: Sequence[Mistake], suite: Suite, cases: Sequence[Case]
) -> list[tuple[Mistake, list[CallResult]]]:
    if not mistakes:
        return []
    calls = [case.call for case in cases]
    script = tuple(call for mistake in mistakes for call in (f"_switch_to({mistake.code!r})", *calls))
    results = run_authors_calls(suite.solution, suite.setup + _SWITCH, script).calls
    step = len(calls) + 1
    return [(mistake, results[n * step + 1 : (n + 1) * step]) for n, mistake in enumerate(mistakes)]


def _alike(one: CallResult, other: CallResult) -> bool:
    """Two KeyErrors are the same mistake only if they miss the same key."""
    return same_result(one, other) and (one.error and one.error.message) == (other.error and other.error.message)
