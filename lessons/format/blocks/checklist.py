"""A list whose ticks are kept."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent

from lessons.format import limits
from lessons.format.blocks.base import Block, BlockOptions
from lessons.format.context import Context
from lessons.format.directives import Directive, Prose
from lessons.format.markdown import render, render_inline
from lessons.format.problems import SourceError
from lessons.format.tags import Names, split_tag
from lessons.wording import message

# A point goes on over the indented lines that follow it.
POINT = re.compile(r"^(?:[-*+•–]|\d{1,3}[.)])[^\S\n]++(?:\[[ xX]?\] )?(.*(?:\n[ \t]++\S.*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Point:
    id: str
    html: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Checklist(Block):
    kind = "checklist"
    takes_work = True
    option_model = BlockOptions

    before: str
    points: tuple[Point, ...]
    after: str

    @classmethod
    def read(cls, directive: Directive, context: Context) -> Block:
        body, names, points = directive.body, Names(context), []
        before, *rest = POINT.split(dedent(body.text))
        if not rest:
            raise SourceError.at(directive.line, message("A checklist needs lines that start with `- `."))
        context.spend(limits.BLANKS, len(rest) // 2, directive.line)
        line = body.line + before.count("\n")
        for point, gap in zip(rest[::2], rest[1::2], strict=True):
            text, tag = split_tag(point)
            points.append(Point(names.take(tag, line), render_inline(text, line, context)))
            line += point.count("\n") + gap.count("\n")
        after = "".join(rest[1::2])
        return cls(
            id=directive.options(BlockOptions).id,
            title=directive.title,
            line=directive.line,
            before=render(Prose(before, body.line), context),
            points=tuple(points),
            after=render(Prose(after, line - after.count("\n")), context),
        )

    @property
    def fields(self) -> Sequence[str]:
        return [point.id for point in self.points]
