"""The rows of a list, with tidy cells and their place in the source."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lernblatt.classroom.rosters.reading.limits import MAX_ROWS, too_many_people

MAX_COLUMNS = 500
MAX_CELL_LENGTH = 1000
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def first_filled(self, columns: Iterable[int]) -> str:
        return next(filter(None, map(self.cell, columns)), "")


def tidy_rows(numbered_cells: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Leaves out empty rows, and empty cells at the end of a row."""
    rows = []
    for line, raw in numbered_cells:
        if not any(raw):
            continue
        cells = [cell and tidy(cell[:MAX_CELL_LENGTH]) for cell in raw[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
        if len(rows) > MAX_ROWS:
            raise too_many_people()
    return rows


def tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())
    # Exports meant for Excel write ="0048110" to protect leading zeros.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def fold(text: str) -> str:
    """Only the letters, for looking a word up: "Matrikel-Nr." -> "matrikelnr"."""
    return "".join(filter(str.isalpha, text.casefold().translate(UMLAUTS)))
