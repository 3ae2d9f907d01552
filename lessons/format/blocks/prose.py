"""Blocks that are only read."""

from dataclasses import dataclass

from lessons.format.blocks.base import Block
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.markdown import render


@dataclass(frozen=True, eq=False, kw_only=True)
class Text(Block):
    kind = "text"

    html: str

    @classmethod
    def read(cls, directive: Directive, context: Context) -> Block:
        return cls(title=directive.title, line=directive.line, html=render(directive.body, context))


class Note(Text):
    kind = "note"


class Caution(Text):
    kind = "warning"


class HandbookSection(Text):
    kind = "handbook"
