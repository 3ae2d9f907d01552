"""The kinds of block that a lesson's source can name."""

from itertools import islice

from lessons.format import limits
from lessons.format.blocks.base import Block, CodeTask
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
from lessons.format.settings import not_known
from lessons.format.stray_lines import PART_NAMES, misplaced_part

KINDS: dict[str, type[Block]] = {
    kind.kind: kind for kind in (Note, Caution, HandbookSection, Table, Cell, Exercise, Order, Checklist, Lab)
}


def read_block(directive: Directive, context: Context) -> Block:
    context.spend(limits.BLOCKS, 1, directive.line)
    if directive.name in PART_NAMES:
        raise SourceError.at(directive.line, misplaced_part(directive.name))
    if not (kind := KINDS.get(directive.name)):
        raise SourceError.at(directive.line, not_known(directive.name, KINDS))
    # Where the fences are wrong, all else that could be said about the block is a guess.
    if faults := list(islice(directive.faults(kind.part_names), limits.MAX_PROBLEMS)):
        raise SourceError(faults)
    with context.carrying_on():
        directive.options(kind.option_model)
    own_numbers = bool(directive.parts("values"))
    context.spend(limits.RUNNING_BLOCKS, own_numbers or issubclass(kind, CodeTask), directive.line)
    return Drawn.of(kind, directive, context) if own_numbers else kind.read(directive, context)
