"""Failures of the machine, not of the program, each in one sentence."""

import errno
import sqlite3

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils.translation import gettext as _

POSTGRESQL_DISK_FULL = "53100"
POSTGRESQL_NO_TABLE = "42P01"
SQLITE_CANNOT_WRITE = {sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR}


def is_outage(error: BaseException | None) -> bool:
    return isinstance(error, OperationalError | InterfaceError) or _is_full_disk(error)


def describe_outage(error: BaseException) -> str:
    if _is_full_disk(error):
        return _("The disk is full, so nothing can be saved. Free some space.")
    # The low byte is SQLite's primary code.
    if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF in SQLITE_CANNOT_WRITE:
        return describe_unwritable_folder(str(error))
    cause = str(error).strip().partition("\n")[0]
    return _("The database %(name)s cannot be used: %(cause)s") % {
        "name": connection.settings_dict["NAME"],
        "cause": cause,
    }


def describe_unwritable_folder(cause: str | None) -> str:
    return _(
        "The data folder %(folder)s cannot be written (%(cause)s). "
        "Check its permissions and free space, or name another one in LERNBLATT_DATA."
    ) % {"folder": settings.DATA_DIR, "cause": cause}


def is_missing_site(error: BaseException) -> bool:
    no_table = "no such table" in str(error) or getattr(error.__cause__, "sqlstate", None) == POSTGRESQL_NO_TABLE
    return no_table and "django_migrations" not in connection.introspection.table_names()


def describe_missing_site() -> str:
    reason = _("There is no site in %(database)s. Set LERNBLATT_DATA or DATABASE_URL as the server has them.")
    return reason % {"database": connection.settings_dict["NAME"]}


def _is_full_disk(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    cause = error and error.__cause__
    return (
        getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL
    )
