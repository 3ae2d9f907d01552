"""The two ways in: pasted text and a file."""

from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.delimited import split_text
from lernblatt.classroom.rosters.reading.headings import find_header
from lernblatt.classroom.rosters.reading.limits import check_size
from lernblatt.classroom.rosters.reading.questions import Choice, WhichSheet
from lernblatt.classroom.rosters.reading.results import Refusal, Roster, Skipped
from lernblatt.classroom.rosters.reading.roles import is_section, reason_in
from lernblatt.classroom.rosters.reading.rows import Row
from lernblatt.classroom.rosters.reading.table import read_table
from lernblatt.classroom.rosters.reading.workbook import is_workbook, split_workbook
from lessons.format.decoding import decode
from lessons.format.problems import SourceError


def read_text(text: str, choice: Choice | None = None) -> Roster:
    check_size(len(text))
    return read_table(split_text(text), choice or Choice())


def read_file(data: bytes) -> Roster:
    check_size(len(data))
    if is_workbook(data):
        return _read_sheets({name: rows for name, rows in split_workbook(data).items() if rows})
    try:
        text = decode(data, "")
    except SourceError:
        cause = _("The file is neither readable text nor a spreadsheet. Save the list as xlsx or “CSV UTF-8”.")
        raise Refusal(cause) from None
    return read_text(text)


def _read_sheets(sheets: dict[str, list[Row]]) -> Roster:
    students = {name: rows for name, rows in sheets.items() if not (is_section(name) and reason_in(name))} or sheets
    lists = {name: rows for name, rows in students.items() if find_header(rows)} or students
    if len(lists) > 1:
        raise WhichSheet(lists)
    roster = read_table(next(iter(lists.values()), []), Choice())
    roster.skipped += [Skipped(None, name, _("Sheet without students")) for name in sheets if name not in lists]
    return roster
