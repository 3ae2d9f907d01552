"""Text -> rows, whatever separates the columns; and back."""

import csv
import io
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.headings import ROWS_ABOVE_HEADER, find_header
from lernblatt.classroom.rosters.reading.results import Refusal
from lernblatt.classroom.rosters.reading.rows import Row, tidy_rows

SEPARATORS = "\t;|,"
SEPARATOR_LINE = re.compile(r'\A\s*"?sep=([^\w\s"]|\t).*', re.IGNORECASE)
LINE_BREAK = re.compile("\r\n|[\r\x85\u2028\u2029]")
GAP = re.compile(" {2,}")
NAME_WITH_COMMA = re.compile(r'[^,]*,\s[^,]*(?:,\s*)?|"[^"]*"')
TOP_CHARACTERS = 50_000


def split_text(text: str) -> list[Row]:
    text = LINE_BREAK.sub("\n", text.lstrip("\ufeff"))
    if announced := SEPARATOR_LINE.match(text):
        return tidy_rows(_records(text[announced.end() :], announced[1]))
    top = [line for line in text.lstrip()[:TOP_CHARACTERS].split("\n") if line.strip()][:ROWS_ABOVE_HEADER]
    separator = max(SEPARATORS, key=lambda candidate: _header_fit(top, candidate))
    fit = _header_fit(top, separator)
    if fit[0] < 2 and not any(fit[1:]):
        separator = _most_used_separator(top)
    if fit[0] < 3 and not fit[1] and _header_fit([GAP.sub("\t", line.strip()) for line in top], "\t")[0] == 3:
        # Columns lined up with spaces, as copied from a PDF or an e-mail.
        return tidy_rows(_records("\n".join(GAP.sub("\t", line.strip()) for line in text.split("\n")), "\t"))
    return tidy_rows(_records(text, separator))


def join_rows(rows: list[Row]) -> str:
    """Text that `split_text` reads as the same cells."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(row.cells for row in rows)
    return text.getvalue()


def _header_fit(lines: list[str], separator: str) -> tuple[int, int]:
    records = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    header = find_header(tidy_rows(enumerate(records)))
    return (header.certainty, len(header.words) - 1) if header else (0, 0)


def _most_used_separator(lines: list[str]) -> str:
    # The comma of "Family, Given" separates no columns.
    lines = ["" if NAME_WITH_COMMA.fullmatch(line) and not re.search("[\t;|]", line) else line for line in lines]
    return next((mark for mark in SEPARATORS if 2 * sum(mark in line for line in lines) >= len(lines)), "\t")


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(text := text + "\n\n")
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    done = start = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A stray quote would swallow the people below it, so a cell of several lines must be well formed.
                list(csv.reader(io.StringIO(text[start : stream.tell()]), reader.dialect, strict=True))
            yield done + 1, cells
            done, start = reader.line_num, stream.tell()
    except csv.Error:
        cause = _("Line %(line)s has a quotation mark that is never closed, or a cell that is far too long.")
        raise Refusal(cause % {"line": done + 1}) from None
