"""Writes rows of text and numbers so that a spreadsheet program reads each as what it is."""

import csv
import io
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache, partial

from django.utils.text import Truncator

from lernblatt.classroom.gradebook.words import plain

Cell = str | Decimal | None
# The first row holds the headings.
Rows = Sequence[Sequence[Cell]]

# What a cell in Excel can hold. Only a very long program has more.
LONGEST_TEXT = 32_767

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@]")
_PLAIN_NUMBER = re.compile(r"(0|[1-9][0-9]{0,10})(,[0-9]+)?")
# Excel would turn 007 into 7, a long id into 1E+15 and 1.5 into the first of May.
_LIKE_A_NUMBER = re.compile(r"[0-9][0-9.,:/ eE-]{0,250}")


def write_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    # On first use, as every web process would otherwise carry it.
    import xlsxwriter  # type: ignore[import-untyped]

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        heading = workbook.add_format({"bold": True, "text_wrap": True, "valign": "top", "num_format": "@"})
        # With this format, text stays text when somebody edits the cell. Excel shows long text in it as ####.
        text = workbook.add_format({"num_format": "@"})
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            sheet.freeze_panes(1, 2)
            sheet.set_column(0, len(rows[0]) - 1, 20)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if isinstance(cell, Decimal):
                        sheet.write_number(y, x, float(cell))
                    elif cell and len(cell) > 255:
                        sheet.write_string(y, x, _as_text(Truncator(cell).chars(LONGEST_TEXT)))
                    elif cell:
                        sheet.write_string(y, x, _as_text(cell), text if y else heading)
    return file.getvalue()


def _as_text(cell: str) -> str:
    # XlsxWriter copies a string of this shape into the file as XML.
    return f"{cell} " if cell.startswith("<r>") and cell.endswith("</r>") else cell


def write_excel_csv(rows: Rows) -> bytes:
    """For German Excel, which goes by the BOM and expects semicolons and decimal commas."""
    return _csv(rows, ";", _for_excel).encode("utf-8-sig")


def write_plain_csv(rows: Rows) -> bytes:
    """For programs: commas, decimal points, and ids just as they are."""
    return _csv(rows, ",", partial(_written, mark=".")).encode()


def _for_excel(cell: Cell) -> str:
    if isinstance(cell, str) and _LIKE_A_NUMBER.fullmatch(cell) and not _PLAIN_NUMBER.fullmatch(cell):
        # The only spelling that Excel keeps as text without showing a sign. The pattern admits no quote.
        return f'="{cell}"'
    return _written(cell, ",")


def _written(cell: Cell, mark: str) -> str:
    if isinstance(cell, Decimal):
        return plain(cell, mark)
    return f"'{cell}" if cell and cell != "-" and _FORMULA.match(cell) else cell or ""


def _csv(rows: Rows, delimiter: str, spell: Callable[[Cell], str]) -> str:
    # Most cells of a large sheet are repeats.
    file, spell = io.StringIO(), cache(spell)
    csv.writer(file, delimiter=delimiter).writerows(map(spell, row) for row in rows)
    return file.getvalue()
