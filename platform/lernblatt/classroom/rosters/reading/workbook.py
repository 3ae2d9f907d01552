"""xlsx, xls and ods -> rows by sheet."""

import io
import json
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil
from django.utils.translation import gettext as _

from lernblatt.classroom.rosters.reading.limits import MAX_UNPACKED_BYTES, MEGABYTE
from lernblatt.classroom.rosters.reading.results import Refusal
from lernblatt.classroom.rosters.reading.rows import Row, tidy_rows

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
MAX_MEMORY = 250 * MEGABYTE
MAX_PROCESSOR_SECONDS = 10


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
    # calamine fills the whole rectangle up to a sheet's farthest cell, gigabytes for a file of 5 kB, and cannot be
    # interrupted. A process can be watched and ended on every operating system.
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_process"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process, ThreadPoolExecutor(1) as thread:
        watched = psutil.Process(process.pid)
        reading = thread.submit(process.communicate, data)
        while wait([reading], timeout=0.01).not_done:
            if _end_if_greedy(watched):
                raise _too_vast()
    output, errors = reading.result()
    if process.returncode:
        raise _too_vast() if b"limit exceeded" in errors else _unreadable()
    return output


def _end_if_greedy(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        # In a virtual environment on Windows, python.exe only launches the real interpreter.
        for member in [process, *process.children()]:
            if member.memory_info().rss > MAX_MEMORY or member.cpu_times().user > MAX_PROCESSOR_SECONDS:
                member.kill()
                return True
    return False


def _too_vast() -> Refusal:
    return Refusal(
        _("A sheet is too large, perhaps because of a cell far from the list. Copy the names and paste them instead.")
    )


def _unreadable() -> Refusal:
    return Refusal(_("The file is damaged, protected by a password or no spreadsheet. Save it again as xlsx or ods."))
