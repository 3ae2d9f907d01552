"""Lines that were meant as a block or part but would be shown as text, and with them a key or a solution."""

import re
from collections.abc import Iterator

from lessons.format.fences import Span, spans
from lessons.format.problems import Problem
from lessons.wording import Message, message

# Written out, since the kinds of block import this module.
PART_NAMES = frozenset(
    {"key", "values", "solution", "starter", "examples", "tests", "setup", "hint", "mistake"}
    | {"stage", "scenarios", "service", "driver"}
)
KIND_NAMES = frozenset({"note", "warning", "handbook", "table", "cell", "exercise", "order", "checklist", "lab"})
_NAMES = PART_NAMES | KIND_NAMES

_LEAD = r"(?P<lead>(?:[\s>*+-]|\d{1,9}[.)])*+)"
# Word processors and German keyboards turn backticks into quotes and accents.
_OPENING = re.compile(_LEAD + r"(?:[:;`´'‘’\"“”„~]{2,}+\s*+|:?)\{\s*+(?P<name>[a-zA-Z]++)\s*+\}")
_COLONS = re.compile(_LEAD + r"(?::::++(?P<rest>.*)|::\s*+$)")
_OPTION = re.compile(r"\s*+:(?:id|shown|points|generate)\s*+:", re.IGNORECASE)


def stray_lines(text: str, first_line: int) -> Iterator[Problem]:
    lines, done = text.split("\n"), 0
    for span in [*spans(lines), None]:
        for position in range(done, span.start if span else len(lines)):
            if problem := _problem_in(lines[position]):
                yield Problem(first_line + position, problem)
        if span:
            if problem := _problem_in_code(span):
                yield Problem(first_line + span.start, problem)
            done = span.after


def no_end(sign: str) -> Message:
    if sign == "```":
        return message(
            "What starts here has no end. Close it with a line of three backticks. "
            "If it holds code between backticks, open and close it with four."
        )
    return message("What starts here has no end. Close it with a line “%(fence)s”.", fence=sign[:20])


def misplaced_part(name: str) -> Message:
    return message(
        "`{%(name)s}` is a part. It belongs inside a block, and starts and ends with three backticks.", name=name
    )


def _problem_in(line: str) -> Message | None:
    colons, opening = _COLONS.match(line), _OPENING.match(line)
    name = opening["name"].lower() if opening else ""
    if found := colons or (opening if name in _NAMES else None):
        if found["lead"].strip():
            return message("A block or part cannot stand in a list or quotation. Start it on a line of its own.")
        if name in PART_NAMES:
            return misplaced_part(name)
        if colons and not (colons["rest"] or "").strip():
            return message("These colons close nothing. A block starts with `:::{kind}` and ends with `:::`.")
        return message("Start a block with three colons and its kind in braces, as in `:::{note} Title`.")
    if _OPTION.match(line):
        return message("Write options as `:name: value`, right below the first line of their block or part.")
    return None


def _problem_in_code(span: Span) -> Message | None:
    word = re.match(r"\W*+(\w*)", span.fence.info.lower())
    if word and word[1] in _NAMES:
        return message("Put the name in braces: `{%(name)s}`.", name=word[1])
    if not span.closed:
        return no_end(span.fence.sign)
    if span.end == span.start + 1:
        return message("There is no code between these backticks. A part that holds code is fenced with four.")
    return None
