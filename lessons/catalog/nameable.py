"""Finds what stored work can refer to in a source, whether or not the source compiles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from lessons.catalog.sources import directives_of
from lessons.format.blocks.checklist import POINT
from lessons.format.blocks.kinds import KINDS
from lessons.format.directives import Directive
from lessons.format.problems import SourceError
from lessons.format.rows import find_table, is_blank
from lessons.format.tags import split_tag


@dataclass(frozen=True)
class Nameable:
    sort: str
    id: str
    # What an id is made from. Students can see ids, so this never holds an answer.
    title: str
    # The same for the same thing in two revisions.
    likeness: str
    line: int
    # The table cell in which its tag belongs, or -1 for the end of the line.
    cell: int = -1
    parts: list["Nameable"] = field(default_factory=list)


def nameables(source: str) -> list[Nameable]:
    blocks = [block for block in directives_of(source) if block.name in KINDS and KINDS[block.name].takes_work]
    return [_directive("block", block) for block in blocks]


def _directive(sort: str, directive: Directive) -> Nameable:
    opening = " ".join(re.sub(r"\{#[^{}]*\}", "", directive.body.text).strip().partition("\n")[0].split())
    likeness = f"{directive.name} {directive.title} {opening}"
    title = directive.title or directive.name
    return Nameable(sort, directive.option("id"), title, likeness, directive.line, parts=list(_parts(directive)))


def _parts(block: Directive) -> Iterator[Nameable]:
    if block.name == "table":
        yield from _columns_and_rows(block)
    elif block.name == "checklist":
        body, line, counted = dedent(block.body.text), block.body.line, 0
        for point in POINT.finditer(body):
            line, counted = line + body.count("\n", counted, point.end()), point.end()
            text, tag = split_tag(point[1])
            yield Nameable("point", tag, text, text, line)
    elif block.name == "lab":
        yield from (_directive("stage", stage) for stage in block.parts("stage"))


def _columns_and_rows(table: Directive) -> Iterator[Nameable]:
    try:
        header, *rows = find_table(table)[1]
    except SourceError:
        return
    # The compiler reports the others.
    rows = [row for row in rows if row.cells and len(row.cells) == len(header.cells)]
    for position, cell in enumerate(header.cells):
        title, tag = split_tag(cell)
        if tag or any(is_blank(row.cells[position]) for row in rows):
            yield Nameable("column", tag.partition(" ")[0], title, title, header.line, position)
    for row in rows:
        first, tag = split_tag(row.cells[0])
        cells = [first, *row.cells[1:]]
        if any(map(is_blank, cells)):
            given = [cell for cell in cells if cell and not is_blank(cell)]
            yield Nameable("row", tag, "".join(given[:1]), "|".join(given or cells), row.line, 0)
