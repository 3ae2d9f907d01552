"""Refusals that a teacher's choice resolves. They carry the rows, so that the server need not keep the file."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.headings import Order
from lernblatt.classroom.rosters.reading.results import Refusal, line_ranges
from lernblatt.classroom.rosters.reading.rows import Row


@dataclass(frozen=True)
class Choice:
    """The same column for both names means that it holds whole names."""

    given: int | None = None
    family: int | None = None
    first_row_is_header: bool = False
    order: Order = ""


class WhichSheet(Refusal):
    def __init__(self, sheets: dict[str, list[Row]]) -> None:
        super().__init__(_("Several sheets hold a list: %(sheets)s.") % {"sheets": ", ".join(sheets)})
        self.sheets = sheets


class WhichColumns(Refusal):
    def __init__(self, rows: list[Row]) -> None:
        super().__init__(_("No heading shows clearly which column is the given name and which the family name."))
        self.rows = rows

    def top(self) -> list[list[str]]:
        """The first rows, all of one width."""
        rows = self.rows[:6]
        width = max(len(row.cells) for row in rows)
        return [[row.cell(column) for column in range(width)] for row in rows]


class WhichOrder(Refusal):
    def __init__(self, rows: list[Row], unclear: dict[int, str]) -> None:
        cause = _("Nothing shows which words are the given name and which the family name (line %(lines)s).")
        super().__init__(cause % {"lines": line_ranges(list(unclear))})
        self.rows = rows
        self.example = next(iter(unclear.values()))
