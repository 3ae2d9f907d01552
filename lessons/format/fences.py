"""Finds the fenced pieces of a text, and where each really ends.

In CommonMark a fence whose end was forgotten runs on and shows all that follows, solutions included. Here it is
marked as unclosed and ends where the next one starts, so that the rest of the lesson is still read.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_FENCE = re.compile(r"(?P<indent>\s*+)(?P<item>(?:[-*+]|\d{1,9}[.)])\s++)?(?P<sign>:{3,}+|`{3,}+|~{3,}+)(?P<info>.*)")
_NAME = re.compile(r"\{\s*+([\w-]++)\s*+\}(.*)")


@dataclass(frozen=True)
class Fence:
    """A line that opens or closes a piece."""

    indent: int
    sign: str
    info: str
    # What `{name} Title` says. Plain code has no name.
    name: str = ""
    title: str = ""

    @property
    def has_colons(self) -> bool:
        return self.sign[0] == ":"

    @property
    def shows_source(self) -> bool:
        """Code that is meant to show blocks, as a lesson about lessons does."""
        return not self.name and (len(self.sign) > 3 or self.info.lower() in ("markdown", "md"))


@dataclass(frozen=True)
class Span:
    fence: Fence
    start: int
    # The closing line or, if there is none, the first line that no longer belongs to the piece.
    end: int
    closed: bool

    @property
    def after(self) -> int:
        return self.end + self.closed


def spans(lines: Sequence[str]) -> Iterator[Span]:
    """The outermost pieces."""
    position = 0
    while position < len(lines):
        fence = _fence(lines[position])
        if fence and (fence.name or not fence.has_colons):
            span = (_block if fence.has_colons else _code)(fence, lines, position)
            yield span
            position = span.after
        else:
            position += 1


def _fence(line: str) -> Fence | None:
    if not (found := _FENCE.match(line)):
        return None
    info = found["info"].strip()
    if named := _NAME.match(info):
        name, title = named[1].lower(), named[2].strip()
        return None if found["item"] else Fence(len(found["indent"]), found["sign"], info, name, title)
    return None if "`" in info else Fence(len(found["indent"]), found["sign"], info)


def _block(opening: Fence, lines: Sequence[str], start: int) -> Span:
    position = start + 1
    while position < len(lines):
        if not (fence := _fence(lines[position])):
            position += 1
        elif fence.has_colons:
            return Span(opening, start, position, closed=not fence.info)
        else:
            position = _code(fence, lines, position).after
    return Span(opening, start, position, closed=False)


def _code(opening: Fence, lines: Sequence[str], start: int) -> Span:
    for position in range(start + 1, len(lines)):
        if not (fence := _fence(lines[position])):
            continue
        if fence.sign.startswith(opening.sign):
            return Span(opening, start, position, closed=not fence.info)
        if fence.has_colons and not opening.shows_source and (fence.name or not fence.info):
            return Span(opening, start, position, closed=False)
    return Span(opening, start, len(lines), closed=False)
