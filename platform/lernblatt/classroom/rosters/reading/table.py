"""Rows -> people, and the rows that were left out."""

import re

from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.headings import Header, find_header, later_header
from lernblatt.classroom.rosters.reading.layout import Layout
from lernblatt.classroom.rosters.reading.limits import MAX_NAME_LENGTH, MAX_PEOPLE, too_many_people
from lernblatt.classroom.rosters.reading.names import LOST_LETTER, is_name
from lernblatt.classroom.rosters.reading.questions import Choice, WhichOrder
from lernblatt.classroom.rosters.reading.results import Person, Refusal, Roster, Skipped, line_ranges
from lernblatt.classroom.rosters.reading.roles import is_section, reason_in
from lernblatt.classroom.rosters.reading.rows import Row

NEW_CLASS = re.compile(r"(?:klasse|class|gruppe|group|kurs)\b", re.IGNORECASE)


def read_table(rows: list[Row], choice: Choice) -> Roster:
    if not rows:
        raise Refusal(_("The list is empty."))
    table = _Table(rows, choice)
    for row in rows:
        table.take(row)
    if len(table.people) + len(table.unclear) > MAX_PEOPLE:
        raise too_many_people()
    _check_spelling(table.people)
    if table.unclear:
        raise WhichOrder(rows, table.unclear)
    if not table.people:
        reasons = "; ".join(dict.fromkeys(skipped.reason for skipped in table.skipped))
        raise Refusal(_("The list names no students.") + (f" ({reasons})" if reasons else ""))
    return Roster(list(table.people.values()), table.skipped)


class _Table:
    """Goes down the rows, and remembers the header and the section that they stand under."""

    def __init__(self, rows: list[Row], choice: Choice) -> None:
        header = find_header(rows) or (Header(rows[0]) if choice.first_row_is_header else None)
        self.rows, self.choice = rows, choice
        self.layout = Layout(header, rows, choice)
        self.first_line = header.row.line if header else 0
        self.section_reason = ""
        self.people: dict[int, Person] = {}
        self.skipped: list[Skipped] = []
        self.unclear: dict[int, str] = {}
        self.lines_by_id: dict[tuple[bool, str], int] = {}
        # In a bare list, "FI24A, Herbst" is a title, unless the names are numbered too.
        self.digits_mark_titles = not header and 2 * sum(map(self._has_digit, rows)) <= len(rows)

    def take(self, row: Row) -> None:
        filled = [cell for cell in row.cells if cell]
        if header := later_header(row, self.layout.header):
            if header is not self.layout.header and row.line > self.first_line:
                self.layout = Layout(header, self.rows, self.choice)
        elif is_section(filled[0]) and (len(filled) == 1 or self._is_remark(row)):
            self.section_reason = reason_in(filled[0])
        elif row.line < self.first_line or not self._names_somebody(row):
            if len(filled) == 1 and NEW_CLASS.match(filled[0]):
                self.section_reason = ""
            self._skip(row, filled[0], _("Not a name"))
        else:
            self._take_person(row)

    def _is_remark(self, row: Row) -> bool:
        """A row of the table with neither name nor role, such as a section's title with a note beside it."""
        has_role = row.first_filled(self.layout.role_columns.roles)
        return row.line > self.first_line and not has_role and not any(self.layout.name_cells(row))

    def _has_digit(self, row: Row) -> bool:
        return any(map(str.isdigit, "".join(self.layout.name_cells(row))))

    def _names_somebody(self, row: Row) -> bool:
        cells = [cell for cell in self.layout.name_cells(row) if cell]
        return bool(cells) and all(map(is_name, cells)) and not (self.digits_mark_titles and self._has_digit(row))

    def _take_person(self, row: Row) -> None:
        cells = self.layout.name_cells(row)
        shown = ", ".join(filter(None, cells))
        if reason := self.section_reason or self.layout.role_columns.reason(row):
            self._skip(row, shown, reason)
        elif (name := self.layout.given_and_family(cells)) is None:
            self.unclear[row.line] = shown
        elif not all(name):
            self._skip(row, shown, _("Given name or family name is missing"))
        elif self._is_repeated(row, person := Person(*name, *self.layout.login_and_number(row))):
            self._skip(row, shown, _("Listed twice with the same id"))
        else:
            self.people[row.line] = person

    def _is_repeated(self, row: Row, person: Person) -> bool:
        list_id = person.login or person.number
        first = self.lines_by_id.setdefault((bool(person.login), list_id.casefold()), row.line)
        if not list_id or first == row.line:
            return False
        if self.people[first][:2] != person[:2]:
            cause = _("Lines %(first)s and %(second)s give the id “%(id)s” to two different people.")
            raise Refusal(cause % {"first": first, "second": row.line, "id": list_id[:MAX_NAME_LENGTH]})
        return True

    def _skip(self, row: Row, text: str, reason: str) -> None:
        self.skipped.append(Skipped(row.line, text[:MAX_NAME_LENGTH], reason))


def _check_spelling(people: dict[int, Person]) -> None:
    if lost := [line for line, person in people.items() if LOST_LETTER.search(f"{person.given} {person.family}")]:
        cause = _(
            "Letters were lost when the list was saved, as in “%(name)s” (line %(lines)s). "
            "Save the original as xlsx or “CSV UTF-8”, or copy the names from it."
        )
        name = " ".join(people[lost[0]][:2])[:MAX_NAME_LENGTH]
        raise Refusal(cause % {"name": name, "lines": line_ranges(lost)})
    if long := [line for line, person in people.items() if max(map(len, person)) > MAX_NAME_LENGTH]:
        cause = _("A name or id is longer than %(limit)s characters (line %(lines)s).")
        raise Refusal(cause % {"limit": MAX_NAME_LENGTH, "lines": line_ranges(long)})
