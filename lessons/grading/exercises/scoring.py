"""Which groups a program's results earn."""

from collections.abc import Sequence

from lessons.grading.exercises.cases import Case
from lessons.grading.exercises.comparison import same_result
from lessons.sandbox import CallResult, Status


def failing(cases: Sequence[Case], results: Sequence[CallResult]) -> list[int]:
    return [index for index, case in enumerate(cases) if not same_result(case.expected, results[index])]


def groups_won(cases: Sequence[Case], results: Sequence[CallResult]) -> list[str]:
    """A group is won by passing all its calls."""
    groups = list(dict.fromkeys(case.group for case in cases if case.group is not None))
    failed = {cases[index].group for index in failing(cases, results)}
    if not failed:
        return groups
    if is_constant(cases, results):
        return []
    won = [group for group in groups if group not in failed]
    # Examples carry no points, but a program that fails one must not get full marks.
    return won[:-1] if won == groups else won


def is_constant(cases: Sequence[Case], results: Sequence[CallResult]) -> bool:
    """Whether a program says the same to every hidden call, as `return True` or a table of the examples does."""
    shown = {case.call for case in cases if case.group is None}
    hidden = [
        result
        for case, result in zip(cases, results, strict=True)
        if case.call not in shown and result.status is not Status.NOT_RUN
    ]
    return len(hidden) > 1 and all(same_result(hidden[0], result) for result in hidden)
