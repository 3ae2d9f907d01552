"""Who on a list is not a student of the class, and why."""

import re

from django.utils import timezone
from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.dates import has_passed
from lernblatt.classroom.rosters.reading.headings import Header
from lernblatt.classroom.rosters.reading.results import Refusal
from lernblatt.classroom.rosters.reading.rows import Row, fold

# Headings and words are folded, so "role1" is "role" and "Tutor/-innen" is "tutorinnen".
ROLE = (
    *("rolle", "rollen", "role", "roles", "status", "rollestatus", "rolestatus", "kursrolle", "funktion"),
    *("benutzertyp", "usertype", "typ", "type", "kontotyp", "teilnahmestatus", "einschreibestatus"),
)
ACTIVE = ("aktiv", "active", "aktiviert", "enabled")
SUSPENDED = ("suspended", "gesperrt", "deaktiviert", "inaktiv", "deleted")
LEAVING_DATE = ("exitdate", "austrittsdatum", "austritt", "austrittam", "entlassdatum")

STAFF = (
    "lehrer|lehrende|lehrkr(?:aft|aefte)|lehrperson|dozent|dozierende|tutor|trainer|admin(?:istrator)?|manager"
    "|teacher|lecturer|instructor|staff|mitarbeiter|mitarbeitende|kursleit(?:er|ung)|betreuer|sekretariat"
    "|schulleit(?:er|ung)|kursersteller|coursecreator|eltern|erziehungsberechtigte|parent"
)
WAITING = (
    "warteliste|wartende?|nachruecker|vorlaeufig|anmeldeliste|aufnahmeantr(?:ag|aege)"
    "|waitinglist|waitlist|waiting|awaiting|claiming|subscriber"
)
INACTIVE = (
    "deaktiviert|inaktiv|nichtaktiv|gesperrt|geloescht|abgemeldet|ausgetreten|ausgeschieden|abgang|abgaenger|ehemalig"
    "|beurlaubt|abschluss|deactivated|disabled|inactive|notactive|notcurrent|suspended|blocked|deleted"
)
STUDENTS = (
    "studierende|student|schueler|teilnehmer|teilnehmende|mitglied|member|participant|autor|leser|lernende"
    "|auszubildende|azubi|gasthoerer"
)
PEOPLE = f"(?:kurs|course)?(?:{STAFF}|{WAITING}|{INACTIVE}|{STUDENTS})(?:innen|in|en|er|e|r|n|s)?"
SECTION = re.compile(f"{PEOPLE}(?:(?:und|and){PEOPLE})?|(?:vorlaeufig|deaktivierte|ehemalige|inaktive).*")
# Only in a list with one of these headings does a status such as 9 have a known meaning.
SCHILD_HEADINGS = ("interneidnummer", "statistikkrzkonfession", "schulgliederung")
SCHILD_STATUS = {"1": "warteliste", "3": "beurlaubt", "8": "abschluss", "9": "abgang"}
YES = {"1", "ja", "j", "x", "yes", "true", "wahr"}
NO = {"0", "nein", "n", "no", "false", "falsch"}


def reason_in(role: str) -> str:
    """Why somebody with this role or status is left out; empty for a student."""
    word = fold(role)
    if re.search(WAITING, word):
        return _("On the waiting list")
    if re.search(INACTIVE, word):
        return _("Deactivated or has left")
    return _("Staff, not a student") if re.search(STAFF, word) else ""


def is_section(title: str) -> bool:
    """Whether a line such as "Lehrende" or "Warteliste (2)" gives the role of the people below it."""
    return bool(SECTION.fullmatch(fold(title)))


class RoleColumns:
    """Reads the columns of one table that tell a person's role and status."""

    def __init__(self, header: Header) -> None:
        self.roles = header.columns(ROLE)
        self.active = header.columns(ACTIVE)
        self.suspended = header.columns(SUSPENDED)
        self.leaving = header.columns(LEAVING_DATE)
        self.codes = SCHILD_STATUS if header.columns(SCHILD_HEADINGS) else {}
        self.today = timezone.localdate()

    def reason(self, row: Row) -> str:
        for role in map(row.cell, self.roles):
            if reason := reason_in(self.codes.get(role, role)):
                return reason
        is_gone = (
            row.first_filled(self.active).casefold() in NO
            or any(row.cell(column).casefold() in YES for column in self.suspended)
            or self._has_left(row)
        )
        return _("Deactivated or has left") if is_gone else ""

    def _has_left(self, row: Row) -> bool:
        day = row.first_filled(self.leaving)
        if (passed := has_passed(day, self.today)) is None:
            cause = _("The leaving date “%(date)s” in line %(line)s is unclear. Write it as in 31.07.2026.")
            raise Refusal(cause % {"date": day[:40], "line": row.line})
        return passed
