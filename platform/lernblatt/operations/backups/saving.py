import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedWriter
from pathlib import Path
from secrets import token_hex
from typing import Any, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from lernblatt.operations.backups.manifest import MANIFEST, Manifest, member_name
from lernblatt.operations.backups.tables import tables_of, write_rows
from lernblatt.operations.database import applied_state
from lernblatt.operations.outages import describe_missing_site


def save_backup(target: Path) -> None:
    """Write the site as it is at one moment. An earlier archive is replaced only by a complete one."""
    if target.exists() and not (target.is_file() and (_is_backup(target) or not target.stat().st_size)):
        raise CommandError(_("%(file)s exists and is not a backup. Choose another name.") % {"file": target})
    unfinished = target.with_name(f".lernblatt-{token_hex(8)}")
    unfinished.touch(mode=0o600, exist_ok=False)
    try:
        with unfinished.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                _write_site(archive)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except BadZipFile:
        return False


def _write_site(archive: ZipFile) -> None:
    secret = str(settings.SECRET_KEY)
    with _snapshot():
        loader = MigrationLoader(connection)
        if not loader.applied_migrations:
            raise CommandError(describe_missing_site())
        archive.writestr(MANIFEST, Manifest(migrations=set(loader.applied_migrations), secret=secret).model_dump_json())
        for table in tables_of(applied_state(loader)):
            with BufferedWriter(cast(Any, archive.open(member_name(table), "w", force_zip64=True)), 2**18) as member:
                write_rows(table, member)


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction that sees one moment and holds nobody up."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
        else:
            # `atomic` would begin IMMEDIATE, and keep every student from saving.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.rollback()
