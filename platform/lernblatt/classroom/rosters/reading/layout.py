"""Where a table's names, ids and roles are: by its header, by the teacher's choice, or by the cells alone."""

from collections import Counter
from dataclasses import replace

from lernblatt.classroom.rosters.reading.headings import NUMBER, PREFIX, ROWS_ABOVE_HEADER, Header, NameColumns
from lernblatt.classroom.rosters.reading.names import is_name, split_name, without_marker
from lernblatt.classroom.rosters.reading.questions import Choice, WhichColumns
from lernblatt.classroom.rosters.reading.roles import RoleColumns
from lernblatt.classroom.rosters.reading.rows import Row


class Layout:
    def __init__(self, header: Header | None, rows: list[Row], choice: Choice) -> None:
        names = _chosen_columns(choice) or (header.name_columns() if header else _only_name_column(rows))
        if names is None or (choice.given is None and _holds_half_names(names, header, rows)):
            raise WhichColumns(rows)
        self.names = replace(names, order=choice.order or names.order)
        self.is_order_chosen = bool(choice.order)
        self.header = header
        headings = header or Header(Row(0, []))
        self.role_columns = RoleColumns(headings)
        self.prefixes = headings.columns(PREFIX)
        self.logins = headings.login_columns()
        self.numbers = headings.columns(NUMBER)

    def name_cells(self, row: Row) -> list[str]:
        """The whole name, or the family name and the given name."""
        if self.names.whole is not None:
            # In a typed list, some lines may be indented and others not.
            is_typed = not self.header and sum(map(bool, row.cells)) == 1
            return [without_marker(row.cells[-1] if is_typed else row.cell(self.names.whole))]
        family = f"{row.first_filled(self.prefixes)} {row.cell(self.names.family)}".strip()
        return [without_marker(family), without_marker(row.first_filled(self.names.given))]

    def given_and_family(self, cells: list[str]) -> tuple[str, str] | None:
        if len(cells) == 1:
            return split_name(cells[0], self.names.order, chosen=self.is_order_chosen)
        family, given = cells
        return split_name(family, "", chosen=False) if "," in family and not given else (given, family)

    def login_and_number(self, row: Row) -> tuple[str, str]:
        return _id_in(row, self.logins), _id_in(row, self.numbers)


def _id_in(row: Row, columns: list[int]) -> str:
    value = row.first_filled(columns)
    return "" if value.strip("-–?0.").casefold() in ("", "n/a", "#n/a", "#nv") else value


def _chosen_columns(choice: Choice) -> NameColumns | None:
    if choice.given is None or choice.family is None:
        return None
    if choice.given == choice.family:
        return NameColumns(whole=choice.given)
    return NameColumns((choice.given,), choice.family)


def _holds_half_names(names: NameColumns, header: Header | None, rows: list[Row]) -> bool:
    """Single words under "Name" are family names, and the given names stand under a heading that is not known."""
    if names.whole is None or header is None or len(header.words) == 1:
        return False
    cells = [row.cell(names.whole) for row in rows[:ROWS_ABOVE_HEADER] if row.line > header.row.line]
    return 2 * sum(cell.isalpha() for cell in cells) > len(cells)


def _only_name_column(rows: list[Row]) -> NameColumns | None:
    top = rows[:ROWS_ABOVE_HEADER]
    if all(sum(map(bool, row.cells)) == 1 for row in top):
        return NameColumns(whole=0)
    filled = Counter(
        column
        for row in top
        for column, cell in enumerate(map(without_marker, row.cells))
        if is_name(cell) and not any(character.isdigit() or character == "@" for character in cell)
    )
    columns = [column for column, count in filled.items() if 2 * count > max(filled.values())]
    return NameColumns(whole=columns[0]) if len(columns) == 1 else None
