"""Reads the Markdown table of a fill-in block into columns, rows and blanks with their keys."""

import re
from dataclasses import dataclass

from lessons.format import limits
from lessons.format.blanks import read_key
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.key_parts import KeyParts
from lessons.format.markdown import render, render_inline, without_markup
from lessons.format.problems import SourceError
from lessons.format.rows import Row, find_table, is_blank
from lessons.format.settings import not_known
from lessons.format.tags import Names, split_tag
from lessons.grading.keys import Key
from lessons.grading.rules import COLUMN_KINDS
from lessons.wording import message

# A header is repeated with each of its blanks.
MAX_HEADER_LENGTH = 500
MAX_LABEL_LENGTH = 200
# `[answer]`, `[answer]]` or `[[answer]]` between backticks: a blank that went wrong would show its answer.
_ALMOST_BLANK = re.compile(r"\[.*\]|`\[\[[^\[\]]*\]\]`")


@dataclass(frozen=True, eq=False)
class Blank:
    id: str
    label: str
    key: Key
    line: int


@dataclass(frozen=True)
class Column:
    id: str
    html: str
    kind: str
    detail: str


@dataclass(frozen=True)
class GridCell:
    column: Column
    html: str = ""
    blank: Blank | None = None


@dataclass(frozen=True)
class Grid:
    before: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[GridCell, ...], ...]
    blanks: dict[str, Blank]
    after: str


def read_grid(directive: Directive, context: Context) -> Grid:
    before, (header, *body), after = find_table(directive)
    context.spend(limits.TABLE_CELLS, len(header.cells) * (len(body) + 1), header.line)
    fitting = [row for row in body if _fits(row, header, context)]
    columns = _read_columns(header, fitting, context)
    rules, names = KeyParts(directive, context), Names(context)
    rows = tuple(_read_row(row, columns, names, rules, context) for row in fitting)
    if len(fitting) == len(body):
        rules.report_unused()
        if not any(is_blank(cell) for row in body for cell in row.cells):
            context.report(header.line, message("This table has no blank. Write an answer as `[[answer]]`."))
    blanks = {cell.blank.id: cell.blank for row in rows for cell in row if cell.blank}
    return Grid(render(before, context), columns, rows, blanks, render(after, context))


def _fits(row: Row, header: Row, context: Context) -> bool:
    if len(row.cells) == len(header.cells) > 0:
        return True
    problem = message(
        "This row has %(found)s cells, and the header has %(wanted)s. Check each `|`, `]]` and backtick.",
        found=len(row.cells),
        wanted=len(header.cells),
    )
    context.report(row.line, problem)
    return False


def _read_columns(header: Row, body: list[Row], context: Context) -> tuple[Column, ...]:
    names, columns = Names(context), []
    for position, cell in enumerate(header.cells):
        if len(cell) > MAX_HEADER_LENGTH:
            too_long = message("A column's header can have %(limit)s characters.", limit=MAX_HEADER_LENGTH)
            raise SourceError.at(header.line, too_long)
        title, tag = split_tag(cell)
        name, kind, detail = [*tag.split(maxsplit=2), "", "", ""][:3]
        kind = kind.lower() or "term"
        if any(is_blank(row.cells[position]) for row in body):
            names.take(name, header.line)
        if kind not in COLUMN_KINDS:
            context.report(header.line, not_known(kind, COLUMN_KINDS))
        columns.append(Column(name, render_inline(title, header.line, context), kind, detail))
    return tuple(columns)


def _read_row(
    row: Row, columns: tuple[Column, ...], names: Names, rules: KeyParts, context: Context
) -> tuple[GridCell, ...]:
    first, name = split_tag(row.cells[0])
    texts = [first, *row.cells[1:]]
    if any(map(is_blank, texts)):
        names.take(name, row.line)
    shown = ["" if is_blank(text) else render_inline(text, row.line, context) for text in texts]
    title = without_markup(next(filter(None, shown), ""))[:MAX_LABEL_LENGTH]
    cells = []
    for column, text, content in zip(columns, texts, shown, strict=True):
        blank = None
        if is_blank(text):
            context.spend(limits.BLANKS, 1, row.line)
            label = " · ".join(filter(None, [title, without_markup(column.html)[:MAX_LABEL_LENGTH]]))
            with context.carrying_on():
                given = rules.of(name, column.id)
                if column.kind in COLUMN_KINDS:
                    key = read_key(split_tag(text)[0][2:-2], column.kind, column.detail, given, row.line, context)
                    blank = Blank(f"{name}/{column.id}", label, key, row.line)
        elif column.id and _ALMOST_BLANK.fullmatch(text):
            context.report(row.line, message("Write a blank as `[[answer]]`. To show a bracket, write `\\[`."))
        cells.append(GridCell(column, content, blank))
    return tuple(cells)
