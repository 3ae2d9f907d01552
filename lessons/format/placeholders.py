"""Puts a student's own numbers in place of each `{{ name }}` in a block's source."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lessons.format.directives import Directive
from lessons.format.problems import Problem, SourceError
from lessons.wording import message

_PLACE = re.compile(r"\{\{[^\S\n]*+(\w++)[^\S\n]*+\}\}")
MAX_VALUE_LENGTH = 500
MAX_LENGTH = 30_000


def fill_in(source: Directive, values: dict[str, str]) -> tuple[Directive, dict[str, str]]:
    """The directive with the values in place, and those that it uses."""
    names = _PLACE.findall(f"{source.title}\n{source.content}")
    used = {name: values[name] for name in names if name in values}
    for name, value in used.items():
        if "\n" in value or len(value) > MAX_VALUE_LENGTH:
            raise SourceError.at(source.line, message("The value `%(name)s` must be one short line.", name=name))
    refuse_length(len(source.content) + sum(len(used.get(name, "")) for name in names), source.line)
    if unknown := list(_unknown_places(source, values)):
        raise SourceError(unknown)

    def fill(text: str) -> str:
        # In code, other double braces are left alone, since Python's f-strings have them too.
        return _PLACE.sub(lambda place: used.get(place[1], place[0]), text)

    return replace(source, title=fill(source.title), content=fill(source.content)), used


def _unknown_places(source: Directive, values: dict[str, str]) -> Iterator[Problem]:
    for prose in source.prose:
        for line, text in enumerate(prose.text.split("\n"), prose.line):
            for name in _PLACE.findall(text):
                if name not in values:
                    yield Problem(line, message("The part `{values}` sets no variable `%(name)s`.", name=name[:80]))


def refuse_length(length: int, line: int) -> None:
    if length > MAX_LENGTH:
        raise SourceError.at(line, message("A block with own numbers can have %(limit)s characters.", limit=MAX_LENGTH))
