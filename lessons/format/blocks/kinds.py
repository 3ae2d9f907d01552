"""The kinds of block that a lesson's source can name."""

from lessons.format.blocks.base import Block, BlockOptions
from lessons.format.blocks.cell import Cell
from lessons.format.blocks.checklist import Checklist
from lessons.format.blocks.drawn import Drawn
from lessons.format.blocks.exercise import Exercise
from lessons.format.blocks.lab import Lab
from lessons.format.blocks.order import Order
from lessons.format.blocks.prose import Caution, HandbookSection, Note
from lessons.format.blocks.table import Table
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.problems import SourceError
from lessons.format.settings import read_settings
from lessons.wording import message

KINDS: dict[str, type[Block]] = {
    kind.kind: kind for kind in (Note, Caution, HandbookSection, Table, Cell, Exercise, Order, Checklist, Lab)
}


def read_block(directive: Directive, context: Context) -> Block:
    if not directive.closed:
        raise SourceError([directive.unclosed()])
    kind = KINDS.get(directive.name)
    if not kind:
        known = ", ".join(KINDS)
        unknown = message("`%(name)s` is not known here. You can use: %(known)s.", name=directive.name, known=known)
        raise SourceError.at(directive.line, unknown)
    if not (kind.takes_work and directive.parts("values")):
        return kind.read(directive, context)
    context.blanks += directive.content.count("]]") if kind is Table else 0
    return Drawn(
        id=read_settings(BlockOptions, {"id": name} if (name := directive.option("id")) else {}, directive.line, {}).id,
        title=directive.title,
        line=directive.line,
        makes=kind,
        directive=directive,
        files=context.files,
        lang=context.lang,
    )
