"""A course's files as a zip or a folder."""

import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import IO

from django.utils.translation import gettext as _

from lessons.authoring.limits import MAX_COURSE_BYTES, MAX_FILES, MEGABYTE, check_sizes
from lessons.authoring.refusal import Refusal
from lessons.format.course import COURSE_FILE, CourseFiles, is_course_file

# Room for what version control and archivers add, which is skipped.
MAX_ENTRIES = 10 * MAX_FILES
MAX_ZIP_BYTES = MAX_COURSE_BYTES + MEGABYTE


def read_path(path: Path) -> dict[str, bytes]:
    if not path.is_dir():
        with path.open("rb") as file:
            return read_zip(file)
    contents = CourseFiles.from_folder(path).contents
    check_sizes({name: (path / name).stat().st_size for name in contents})
    return _unwrapped({_path_in_course(name): content for name, content in contents.items()})


def read_zip(file: IO[bytes]) -> dict[str, bytes]:
    data = file.read(MAX_ZIP_BYTES + 1)
    if len(data) > MAX_ZIP_BYTES:
        raise Refusal(_("A course’s files can have 50 MB in all."))
    # Counted by their signature, because opening the archive builds an object for each entry first.
    if data.count(b"PK\1\2") > MAX_ENTRIES:
        raise Refusal(_("A course can have %(limit)s files.") % {"limit": MAX_FILES})
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = _wanted_entries(archive)
            check_sizes({name: entry.file_size for name, entry in entries.items()})
            # Asking for the stated size keeps an entry that understates it from unpacking further.
            return _unwrapped({name: archive.open(entry).read(entry.file_size + 1) for name, entry in entries.items()})
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError):
        raise Refusal(_("This is not a zip file, or it is damaged or has a password.")) from None


def _wanted_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    entries = {}
    for entry in archive.infolist():
        name = _path_in_course(entry.filename)
        if not name or name.endswith("/") or not is_course_file(name):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise Refusal(_("“%(name)s” is a link. Put the file itself into the zip.") % {"name": name})
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(_("“%(name)s” is compressed in an unusual way. Make a plain zip.") % {"name": name})
        entries[name] = entry
    return entries


def _path_in_course(name: str) -> str:
    # macOS spells an umlaut in a file's name as two characters.
    path = unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")
    if PureWindowsPath(path).anchor or ".." in path.split("/"):
        raise Refusal(_("“%(name)s” leads out of the course’s folder.") % {"name": name[:200]})
    return path


def _unwrapped(contents: dict[str, bytes]) -> dict[str, bytes]:
    """From the folder that holds `course.md`, which a zip often wraps in another."""
    found = [name[: -len(COURSE_FILE)] for name in contents if name.lower().rpartition("/")[2] == COURSE_FILE]
    if not found:
        raise Refusal(_("There is no file “course.md”, which names the course and its lessons."))
    folder = min(found, key=len)
    if not all(other.startswith(folder) for other in found):
        raise Refusal(_("There are several courses here. Import them one at a time."))
    return {name.removeprefix(folder): content for name, content in contents.items() if name.startswith(folder)}


def zipped(contents: Mapping[str, bytes]) -> bytes:
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(contents):
            # Without a date, so that the same course gives the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, contents[name], zipfile.ZIP_DEFLATED)
    return output.getvalue()


def write_path(path: Path, contents: Mapping[str, bytes]) -> None:
    """Into a folder, it leaves other files alone, so that the folder can be a checkout."""
    if path.suffix.lower() == ".zip":
        path.write_bytes(zipped(contents))
        return
    for name, content in contents.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
