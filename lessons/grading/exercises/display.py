"""A call's result as a student reads it."""

from typing import Literal, TypedDict

from lessons.grading.exercises.comparison import is_about_output, raised
from lessons.sandbox import CallResult, Status
from lessons.wording import Message, message

MAX_LENGTH = 600


class Shown(TypedDict):
    how: Literal["returns", "prints", "raises", "stops"]
    text: str


def show(result: CallResult, expected: CallResult) -> Shown:
    if result.status is not Status.OK:
        return Shown(how="raises" if raised(result) else "stops", text=raised(result))
    if is_about_output(expected):
        return Shown(how="prints", text=shorten(result.printed.rstrip()))
    return Shown(how="returns", text=written(result.value))


def written(value: object) -> str:
    try:
        return shorten(repr(value))
    except ValueError:  # Python refuses to write out a number with thousands of digits.
        return "…"


def shorten(text: str) -> str:
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + " …"


def describe(call: str, expected: Shown, actual: Shown) -> Message:
    values = {"call": shorten(call), "expected": expected["text"], "actual": actual["text"]}
    if actual["how"] == "stops":
        return message("`%(call)s` should give `%(expected)s`, but did not finish.", **values)
    if actual["how"] == "raises":
        return message("`%(call)s` should give `%(expected)s`, but ends with the error `%(actual)s`.", **values)
    if expected["how"] == "raises":
        return message("`%(call)s` should raise `%(expected)s`, but gives `%(actual)s`.", **values)
    return message("`%(call)s` should give `%(expected)s`, but gives `%(actual)s`.", **values)
