"""A call's result as a student reads it."""

from typing import Literal, NotRequired, TypedDict

from lessons.grading.exercises.comparison import first_difference, is_about_output, raised
from lessons.grading.text import shortened
from lessons.sandbox import CallResult, Status
from lessons.wording import Message, message

MAX_LENGTH = 600


class Shown(TypedDict):
    how: Literal["returns", "prints", "raises", "stops"]
    text: str
    # The text in three pieces, of which the second is the first item that differs.
    pieces: NotRequired[list[str]]


def show(result: CallResult, expected: CallResult) -> Shown:
    if result.status is not Status.OK:
        return Shown(how="raises" if raised(result) else "stops", text=raised(result))
    if is_about_output(expected):
        return Shown(how="prints", text=shorten(result.printed.rstrip()))
    return Shown(how="returns", text=written(result.value))


def side_by_side(expected: CallResult, actual: CallResult) -> tuple[Shown, Shown]:
    wanted, got = show(expected, expected), show(actual, expected)
    ours, theirs = expected.value, actual.value
    if not (isinstance(ours, list | tuple) and isinstance(theirs, list | tuple)):
        return wanted, got
    if (index := first_difference(ours, theirs)) is not None:
        for shown, items in ((wanted, ours), (got, theirs)):
            start = len("[") + sum(len(written(item) + ", ") for item in items[:index])
            end = start + len(written(items[index]))
            shown["pieces"] = [shown["text"][:start], shown["text"][start:end], shown["text"][end:]]
    return wanted, got


def written(value: object) -> str:
    try:
        return shorten(repr(value))
    except ValueError:  # Python refuses to write out a number with thousands of digits.
        return "…"


def shorten(text: str) -> str:
    return shortened(text, MAX_LENGTH)


def describe(call: str, expected: Shown, actual: Shown) -> Message:
    values = {"call": shorten(call), "expected": expected["text"], "actual": actual["text"]}
    if actual["how"] == "stops":
        return message("`%(call)s` should give `%(expected)s`, but did not finish.", **values)
    if actual["how"] == "raises":
        return message("`%(call)s` should give `%(expected)s`, but ends with the error `%(actual)s`.", **values)
    if expected["how"] == "raises":
        return message("`%(call)s` should raise `%(expected)s`, but gives `%(actual)s`.", **values)
    return message("`%(call)s` should give `%(expected)s`, but gives `%(actual)s`.", **values)
