"""Finds the table in a fill-in block and splits its lines into cells.

Markdown's own table rule drops surplus cells and cuts a blank at a `|`, without a word.
"""

import re
from dataclasses import dataclass
from itertools import takewhile

from lessons.format.directives import Directive, Prose
from lessons.format.fences import spans
from lessons.format.problems import SourceError
from lessons.format.tags import split_tag
from lessons.wording import message

# Word processors make dashes of hyphens.
_RULE = re.compile(r"(?=.*\|)(?=.*[-–—])[-–—:|\s]++")
_BAR = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def find_table(directive: Directive) -> tuple[list[Prose], list[Row], list[Prose]]:
    """The prose before the table, its header and rows, and the prose after it."""
    prose = directive.prose
    for position, piece in enumerate(prose):
        lines = piece.text.split("\n")
        code = {number for span in spans(lines) for number in range(span.start, span.after)}
        for rule in range(1, len(lines)):
            if rule in code or "|" not in lines[rule - 1] or not _RULE.fullmatch(lines[rule]):
                continue
            end = rule + 1 + sum(1 for _ in takewhile(lambda line: "|" in line, lines[rule + 1 :]))
            rows = [Row(piece.line + at, _cells(lines[at])) for at in (rule - 1, *range(rule + 1, end))]
            before = Prose("\n".join(lines[: rule - 1]), piece.line)
            after = Prose("\n".join(lines[end:]), piece.line + end)
            return [*prose[:position], before], rows, [after, *prose[position + 1 :]]
    starts = (at for piece in prose for at, line in enumerate(piece.text.split("\n"), piece.line) if "|" in line)
    missing = message("This block needs a table: a header, a line like `|---|---|` with as many columns, and rows.")
    raise SourceError.at(next(starts, directive.line), missing)


def is_blank(cell: str) -> bool:
    text = split_tag(cell)[0]
    return text.startswith("[[") and text.endswith("]]")


def cell_spans(line: str) -> list[tuple[int, int]]:
    """Where each cell starts and ends. A bar between backticks or in a blank is part of its cell."""
    cells: list[tuple[int, int]] = []
    in_code = in_blank = False
    inner = line.strip().removeprefix("|")
    start = len(line.rstrip()) - len(inner)
    for piece in _BAR.split(inner):
        end = start + len(piece)
        if in_code or in_blank:
            cells[-1] = (cells[-1][0], end)
        else:
            cells.append((start, end))
            in_blank = is_blank(f"{piece}]]")
        in_code ^= len(re.findall("`+", piece)) % 2 == 1
        in_blank = in_blank and "]]" not in piece
        start = end + 1
    return cells[:-1] if cells[-1][0] == cells[-1][1] else cells


def _cells(line: str) -> list[str]:
    return [line[start:end].strip().replace("\\|", "|") for start, end in cell_spans(line)]
