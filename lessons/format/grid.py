"""Reads the Markdown table of a fill-in block into columns, rows and blanks with their keys."""

import html
import re
from dataclasses import dataclass
from typing import Any

from lessons.format.context import Context
from lessons.format.directives import Directive, Prose
from lessons.format.markdown import parser, render, render_inline
from lessons.format.marks import Names, split_mark
from lessons.format.problems import Problem, SourceError
from lessons.format.settings import read_yaml
from lessons.grading.keys import COLUMN_KINDS, BadKey, Key, make_key
from lessons.wording import message

MAX_BLANKS = 2_000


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


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]


def read_grid(directive: Directive, context: Context) -> Grid:
    before, (header, *body), after = _find_table(directive)
    columns = _read_columns(header, body, context)
    rules, names = _Rules(directive, context), Names(context)
    rows = tuple(_read_row(row, columns, names, rules, context) for row in body)
    rules.report_unused()
    if not any(_is_blank(cell) for row in body for cell in row.cells):
        context.report(header.line, message("This table has no blank. Write an answer as `[[answer]]`."))
    blanks = {cell.blank.id: cell.blank for row in rows for cell in row if cell.blank}
    return Grid(render(before, context), columns, rows, blanks, render(after, context))


def _find_table(directive: Directive) -> tuple[list[Prose], list[_Row], list[Prose]]:
    prose = directive.prose
    for position, piece in enumerate(prose):
        rows: list[_Row] = []
        for token in parser.parse(piece.text):
            if token.type == "tr_open" and token.map:
                rows.append(_Row(piece.line + token.map[0], []))
            elif token.type == "inline" and rows:
                rows[-1].cells.append(token.content.strip())
            elif token.type == "table_close":
                lines = piece.text.split("\n")
                start, end = rows[0].line - piece.line, rows[-1].line - piece.line + 1
                before = Prose("\n".join(lines[:start]), piece.line)
                after = Prose("\n".join(lines[end:]), piece.line + end)
                return [*prose[:position], before], rows, [after, *prose[position + 1 :]]
    missing = message("This block needs a table: a header, a line like `|---|---|` with as many columns, and rows.")
    raise SourceError.at(directive.line, missing)


def _is_blank(cell: str) -> bool:
    text = split_mark(cell)[0]
    return text.startswith("[[") and text.endswith("]]")


def _read_columns(header: _Row, body: list[_Row], context: Context) -> tuple[Column, ...]:
    names, columns = Names(context), []
    for position, cell in enumerate(header.cells):
        title, mark = split_mark(cell)
        name, kind, detail = [*mark.split(maxsplit=2), "", "", ""][:3]
        if any(_is_blank(row.cells[position]) for row in body):
            names.take(name, header.line)
        if kind and kind not in COLUMN_KINDS:
            known = ", ".join(COLUMN_KINDS)
            unknown = message("`%(name)s` is not known here. You can use: %(known)s.", name=kind, known=known)
            raise SourceError.at(header.line, unknown)
        columns.append(Column(name, render_inline(title, header.line, context), kind or "term", detail))
    return tuple(columns)


def _read_row(
    row: _Row, columns: tuple[Column, ...], names: Names, rules: "_Rules", context: Context
) -> tuple[GridCell, ...]:
    first, name = split_mark(row.cells[0])
    texts = [first, *row.cells[1:]]
    if any(map(_is_blank, texts)):
        names.take(name, row.line)
    shown = ["" if _is_blank(text) else render_inline(text, row.line, context) for text in texts]
    title = _plain(next(filter(None, shown), ""))
    cells = []
    for column, text, content in zip(columns, texts, shown, strict=True):
        blank = None
        if _is_blank(text):
            context.blanks += 1
            if context.blanks > MAX_BLANKS:
                raise SourceError.at(row.line, message("A lesson can have %(limit)s blanks.", limit=MAX_BLANKS))
            with context.carrying_on():
                key = _read_key(text[2:-2], column, rules.of(name, column.id), row.line, context.lang)
                label = ": ".join(filter(None, [title, _plain(column.html)]))
                blank = Blank(f"{name}/{column.id}", label, key, row.line)
        elif "[[" in re.sub("<code>[^<]*</code>", "", content):
            context.report(row.line, message("A blank `[[…]]` must fill its whole cell. Move the other text out."))
        cells.append(GridCell(column, content, blank))
    return tuple(cells)


def _plain(markup: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", markup.replace("<br>", " ")))


def _read_key(text: str, column: Column, rules: dict[str, Any], line: int, lang: str) -> Key:
    answers = [answer.strip() for answer in ([text] if column.kind == "open" else text.split(";")) if answer.strip()]
    try:
        return make_key(column.kind, answers, column.detail, rules, lang)
    except BadKey as error:
        raise SourceError(Problem(line, problem) for problem in error.messages) from None


class _Rules:
    """The `{key}` parts of a table. A blank's own rules come before its column's."""

    def __init__(self, directive: Directive, context: Context) -> None:
        self._context = context
        self._rules: dict[str, dict[str, Any]] = {}
        self._unused: dict[str, int] = {}
        for part in directive.parts("key"):
            with context.carrying_on():
                rules = read_yaml(part.content, part.line + 1)[0]
                for target in part.title.replace(",", " ").split() or [""]:
                    self._rules[target] = _merged(self._rules.get(target, {}), rules)
                    self._unused[target] = part.line

    def of(self, row: str, column: str) -> dict[str, Any]:
        own, shared = f"{row}/{column}", f"*/{column}"
        self._unused.pop(own, None)
        self._unused.pop(shared, None)
        return _merged(self._rules.get(own, {}), self._rules.get(shared, {}))

    def report_unused(self) -> None:
        for target, line in self._unused.items():
            self._context.report(line, message("The table has no blank `%(id)s`. Write `row/column`.", id=target))


def _merged(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    both = {name for name in first if isinstance(first[name], list) and isinstance(second.get(name), list)}
    return second | first | {name: first[name] + second[name] for name in both}
