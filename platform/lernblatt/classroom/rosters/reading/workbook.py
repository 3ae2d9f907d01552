"""xlsx, xls and ods -> rows by sheet."""

import io
import json
import sys
import zipfile

from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.limits import MAX_UNPACKED_BYTES
from lernblatt.classroom.rosters.reading.results import Refusal
from lernblatt.classroom.rosters.reading.rows import Row, tidy_rows

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def split_workbook(data: bytes) -> dict[str, list[Row]]:
    if data.startswith(ZIP) and _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise Refusal(_("Unpacked, the file is larger than 50 MB. Copy the names and paste them instead."))
    return {name: tidy_rows(rows) for name, rows in json.loads(_read_apart(data)).items()}


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _unreadable() from None


def _read_apart(data: bytes) -> bytes:
    from lernblatt.classroom.rosters.reading.watchdog import run_watched  # On first use: psutil is slow to load.

    # calamine fills the whole rectangle up to a sheet's farthest cell, gigabytes for a file of 5 kB, and cannot be
    # interrupted. A process can be watched and ended.
    done = run_watched([sys.executable, "-P", "-m", f"{__package__}.workbook_process"], data)
    if not done or b"limit exceeded" in done.stderr:
        raise Refusal(
            _(
                "A sheet is too large, perhaps because of a cell far from the list. "
                "Copy the names and paste them instead."
            )
        )
    if done.returncode:
        raise _unreadable()
    return done.stdout


def _unreadable() -> Refusal:
    return Refusal(_("The file is damaged, protected by a password or no spreadsheet. Save it again as xlsx or ods."))
