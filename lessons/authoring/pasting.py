"""Turns a table on the clipboard into a Markdown table."""

import csv
import re
from html.parser import HTMLParser
from io import StringIO

MAX_SPAN = 50
MAX_CELLS = 50_000

Rows = list[list[str]]


def pasted_markdown(html: str, text: str) -> str:
    """Empty if the clipboard holds no table, so that the plain text is what the author wants."""
    reader = _Clipboard()
    reader.feed(html)
    reader.close()
    pieces = reader.pieces if any(isinstance(piece, list) for piece in reader.pieces) else [_tabbed(text)]
    if not any(isinstance(piece, list) and _is_table(piece) for piece in pieces):
        return ""
    parts = (_table(piece) if isinstance(piece, list) else "\n\n".join(_lines(piece)) for piece in pieces)
    return "\n\n".join(filter(None, parts)) + "\n"


class _Clipboard(HTMLParser):
    """Collects tables and the text between them. A table inside a cell is that cell's text."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str | Rows] = [""]
        self._rows: Rows = []
        self._depth = 0
        self._cell: int | None = None
        # By column, the last row that a cell from above reaches into.
        self._covered: dict[int, int] = {}
        self._cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth += tag == "table"
        if self._depth == 1 and tag == "table":
            self._rows, self._covered, self._cell = [], {}, None
            self.pieces += [self._rows, ""]
        elif self._depth == 1 and tag == "tr":
            self._rows.append([])
            self._cell = None
        elif self._depth == 1 and tag in ("td", "th") and self._rows and self._cells < MAX_CELLS:
            self._start_cell(*(_span(dict(attrs).get(name)) for name in ("colspan", "rowspan")))
        elif tag in ("br", "p", "div", "li", "td", "h1", "h2", "h3"):
            self._write("\n")

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag == "table" and self._depth > 0

    def handle_data(self, data: str) -> None:
        if self.lasttag not in ("style", "script", "title"):
            self._write(re.sub(r"\s+", " ", data))

    def _start_cell(self, width: int, height: int) -> None:
        row = self._rows[-1]
        while self._covered.get(len(row), 0) >= len(self._rows):
            row.append("")
        self._cell = len(row)
        self._covered |= dict.fromkeys(range(len(row), len(row) + width), len(self._rows) + height - 1)
        row += [""] * width
        self._cells += len(row) - self._cell

    def _write(self, text: str) -> None:
        if not self._depth:
            self.pieces[-1] = f"{self.pieces[-1]}{text}"
        elif self._cell is not None:
            self._rows[-1][self._cell] += text


def _span(value: str | None) -> int:
    return max(1, min(MAX_SPAN, int(value[:4]))) if value and value.isdecimal() else 1


def _tabbed(text: str) -> Rows:
    try:
        rows = [row for row in csv.reader(StringIO(text, newline=""), "excel-tab") if row]
    except csv.Error:
        return []
    # Code that is indented with tabs has rows of differing length, or nothing in its first column.
    return rows if len({len(row) for row in rows}) == 1 and any(row[0] for row in rows) else []


def _is_table(rows: Rows) -> bool:
    width = max(map(len, rows), default=0)
    return len(rows) > 1 and width > 1 and len(rows) * width <= MAX_CELLS and any(map(any, rows))


def _table(rows: Rows) -> str:
    cells = [[_cell(text) for text in row] for row in rows if any(text.strip() for text in row)]
    if not _is_table(cells):
        return "\n\n".join(" ".join(row) for row in cells)
    width = max(map(len, cells))
    header, *body = ("| " + " | ".join(row + [""] * (width - len(row))) + " |" for row in cells)
    return "\n".join([header, "|" + "---|" * width, *body])


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def _cell(text: str) -> str:
    text = "<br>".join(_lines(text))
    # A blank or backticks were typed for the lesson. Other signs mean themselves, as in `2*3*4` or `5$`.
    if not text.startswith("[[") and "`" not in text:
        text = re.sub(r"[\\*$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
    return text.replace("|", r"\|")
