"""Which column holds what, by the headings that school systems write."""

import re
from dataclasses import dataclass
from typing import Literal

from lernblatt.classroom.rosters.reading.rows import Row, fold

Order = Literal["", "given-first", "family-first"]

# All are folded. Within a line, an earlier heading wins over a later one.
GIVEN = ("rufname", "vorname", "vornamen", "firstname", "firstnames", "givenname", "givennames", "forename", "first")
FAMILY = ("longname", "langname", "familienname", "nachname", "zuname", "lastname", "surname", "familyname", "last")
PREFIX = ("namensbestandteilvorangestellt", "namensbestandteilevorangestellt")
WHOLE_NAME = ("name", "namen", "vollstaendigername", "vollername", "fullname", "anzeigename", "displayname")
LOGIN = (
    *("anmeldename", "benutzername", "nutzername", "nutzernamen", "username", "login", "loginname", "account"),
    *("accountname", "benutzerkennung", "kennung"),
)
# A bare "Nr." or "ID" is left out: it may only count the rows, and then means somebody else in the next list.
NUMBER = (
    *("idnummer", "idnumber", "matrikelnummer", "matrikelnr", "matrnr", "matriculationnumber", "matriculation"),
    *("interneidnummer", "importid", "externkey", "externeid", "lokalesdifferenzierungsmerkmal"),
    *("schuelernummer", "schuelernr", "schuelerid", "studentid", "studentnumber"),
)
STUDENT_WORD = re.compile(r"(?:des|der)?(?:schueler(?:innen|in|s)?|students?|teilnehmer(?:innen|in|s)?|teilnehmende)")
ROWS_ABOVE_HEADER = 50


@dataclass(frozen=True)
class NameColumns:
    """Either given and family names apart, or whole names."""

    given: tuple[int, ...] = ()
    family: int | None = None
    whole: int | None = None
    order: Order = ""


class Header:
    def __init__(self, row: Row) -> None:
        self.row = row
        self.words = [fold(cell) for cell in row.cells]
        # "Vorname des Schülers" is "Vorname", and "Schüler/in" alone heads whole names.
        self._name_words = [word and (STUDENT_WORD.sub("", word) or "name") for word in self.words]

    def columns(self, headings: tuple[str, ...]) -> list[int]:
        return [column for heading in headings for column, word in enumerate(self.words) if word == heading]

    def _name_columns(self, headings: tuple[str, ...]) -> list[int]:
        return [column for heading in headings for column, word in enumerate(self._name_words) if word == heading]

    def _is_doubled(self, columns: list[int]) -> bool:
        return len({self._name_words[column] for column in columns}) < len(columns)

    def name_columns(self) -> NameColumns | None:
        """None where the headings leave it open."""
        given, family = self._name_columns(GIVEN), self._name_columns(FAMILY)
        if given and (family := family or self.columns(("name",)) or self._name_columns(("name",))):
            return None if self._is_doubled(given + family) else NameColumns(tuple(given), family[0])
        combined = [NameColumns(whole=column, order=order) for column, order in self._combined()]
        if not combined and not given and not family:
            combined = [NameColumns(whole=column) for column in self._name_columns(WHOLE_NAME)]
        return combined[0] if len(combined) == 1 else None

    def _combined(self) -> list[tuple[int, Order]]:
        return [(column, COMBINED[word]) for column, word in enumerate(self._name_words) if word in COMBINED]

    def login_columns(self) -> list[int]:
        # Beside a long name, WebUntis's "name" is the short one that students log in with.
        short = self.columns(("name", "kurzname")) if self.columns(("longname", "langname")) else []
        return self.columns(LOGIN) + short

    @property
    def certainty(self) -> int:
        """3: given and family name apart. 2: both in one heading. 1: some name. 0: no header."""
        given = self._name_columns(GIVEN)
        others = self._name_columns(FAMILY + WHOLE_NAME)
        if given and others:
            return 3
        return 2 if self._combined() else int(bool(given or others))


def _joined(firsts: tuple[str, ...], seconds: tuple[str, ...], order: Order) -> dict[str, Order]:
    return {first + link + second: order for first in firsts for second in seconds for link in ("", "und", "and")}


COMBINED = {
    **_joined((*FAMILY, "name", "nach"), GIVEN, "family-first"),
    **_joined((*GIVEN, "vor"), (*FAMILY, "name"), "given-first"),
}


def find_header(rows: list[Row]) -> Header | None:
    top = rows[:ROWS_ABOVE_HEADER]
    best = max((Header(row) for row in top), key=lambda header: header.certainty, default=None)
    if best is None or best.certainty == 0:
        return None
    if best.certainty == 1 and not any("name" in word for word in best.words):
        # "Schüler" may be a heading, but also a section's title or somebody's role.
        others = {cell for row in top if row is not best.row for cell in row.cells}
        if len(best.row.cells) == 1 or others.intersection(best.row.cells):
            return None
    return best


def later_header(row: Row, current: Header | None) -> Header | None:
    """The header again on a new page, or that of a second table."""
    if current and row.cells == current.row.cells:
        return current
    if "name" not in "".join(row.cells).lower():
        return None
    header = Header(row)
    return header if header.certainty > 1 else None
