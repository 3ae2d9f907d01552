"""Hints for the mistakes that beginners make in any exercise, so that no author has to anticipate them."""

import re
from collections.abc import Sequence

from lessons.grading.exercises.cases import Case
from lessons.grading.exercises.comparison import first_difference, is_about_output, is_number, same_value
from lessons.grading.exercises.display import written
from lessons.grading.exercises.scoring import is_constant
from lessons.grading.exercises.signatures import signatures
from lessons.grading.exercises.suite import Suite
from lessons.sandbox import CallResult, Error, Status
from lessons.wording import Message, message

_UNDEFINED = re.compile(r"name '(\w+)' is not defined")
_ARGUMENTS = re.compile(r"(\w+)\(\) (?:takes|missing|got) ")


def about_definition(suite: Suite, error: Error | None) -> Message | None:
    """For a call that never reached the student's code."""
    if error is None or error.line is not None:
        return None
    wanted = signatures(suite.solution)
    if error.type == "NameError" and (found := _UNDEFINED.match(error.message)) and found[1] in wanted:
        return message(
            "The function `%(name)s` is missing. Check the spelling, and start it at the left margin: `%(signature)s`",
            name=found[1],
            signature=wanted[found[1]],
        )
    if error.type == "TypeError" and (found := _ARGUMENTS.match(error.message)) and found[1] in wanted:
        return message("The parameters do not fit the call. Start with `%(signature)s`", signature=wanted[found[1]])
    return None


def about_result(cases: Sequence[Case], results: Sequence[CallResult], index: int) -> Message | None:
    expected, actual = cases[index].expected, results[index]
    if actual.status is Status.TIME:
        return message("Look for a loop that never ends. Does its condition ever become false?")
    if actual.status is not Status.OK or expected.status is not Status.OK:
        return None
    if is_about_output(expected):
        return None if actual.printed else message("This exercise asks for output. Use `print`.")
    if actual.value is None and (hint := _about_nothing(cases, results, index)):
        return hint
    if repr(...) in written(actual.value):
        return message("The three dots `...` only hold a place. Replace them with your own code.")
    if is_constant(cases, results):
        return message(
            "Your function gives the same answer to every hidden call. Work the result out from its parameters."
        )
    return _about_value(expected.value, actual.value)


def _about_nothing(cases: Sequence[Case], results: Sequence[CallResult], index: int) -> Message | None:
    never_returns = all(result.value is None for result in results)
    printed = results[index].printed.strip()
    if printed and (never_returns or printed.endswith(str(cases[index].expected.value))):
        return message("`print` only shows a value. Hand it back with `return`.")
    if never_returns:
        return message("Your function returns nothing yet. Hand the result back with `return`.")
    if all(case.expected.value is not None or case.expected.error for case in cases):
        return message("For this call your function returns nothing. Does every path end in a `return`?")
    return None


def _about_value(expected: object, actual: object) -> Message | None:
    if isinstance(expected, list | tuple) and isinstance(actual, list | tuple):
        return _about_items(expected, actual)
    if isinstance(expected, bool) and not isinstance(actual, bool):
        return message("Return `True` or `False` itself, with no quotation marks and not as a number.")
    if is_number(expected) and isinstance(actual, str) and _spells(actual, expected):
        return message("You return the number as text. Convert it with `int(…)` or `float(…)`.")
    if isinstance(expected, str) and is_number(actual) and _spells(expected, actual):
        return message("You return a number where text is expected. `str(…)` makes text of it.")
    if isinstance(expected, str) and isinstance(actual, str) and expected.lower().split() == actual.lower().split():
        return message("Only capital letters or spaces differ.")
    return None


def _about_items(expected: Sequence[object], actual: Sequence[object]) -> Message | None:
    if same_value(expected, actual[::-1]):
        return message("The values are right, but in the opposite order.")
    if (index := first_difference(expected, actual)) is None:
        return message("Items expected: %(expected)s. Yours: %(actual)s.", expected=len(expected), actual=len(actual))
    return _about_value(expected[index], actual[index]) or message(
        "The first difference is at item %(position)s: `%(actual)s` instead of `%(expected)s`.",
        position=index + 1,
        actual=written(actual[index]),
        expected=written(expected[index]),
    )


def _spells(text: str, number: float) -> bool:
    try:
        return same_value(number, float(text))
    except ValueError:
        return False
