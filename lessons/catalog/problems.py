from collections.abc import Iterable

from lessons.format.problems import Problem
from lessons.translation import translate


def located(file: object, problems: Iterable[Problem]) -> list[str]:
    """A line for each, in the form that editors and terminals turn into a link."""
    return [f"{file}:{problem.line}: {translate(problem.message)}" for problem in problems]
