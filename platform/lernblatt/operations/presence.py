"""Whether a server is using this database. Both kinds of lock end with their process, however it ends."""

from contextlib import suppress
from functools import cache

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from filelock import FileLock, Timeout

from lernblatt.operations.database import ADVISORY_LOCK

SERVING = ADVISORY_LOCK + 1


def announce_server() -> None:
    if connection.vendor == "sqlite":
        with suppress(Timeout):
            _file_lock().acquire()
    else:
        # The job worker always has a connection, but not always the same one.
        connection_created.connect(_lock_connection)


def _lock_connection(connection: BaseDatabaseWrapper, **_signal: object) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock_shared(%s)", [SERVING])


def server_is_running() -> bool:
    if connection.vendor == "sqlite":
        with suppress(Timeout), _file_lock():
            return False
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [SERVING])
        return not cursor.fetchone()[0]


@cache
def _file_lock() -> FileLock:
    return FileLock(settings.DATA_DIR / "serving.lock", timeout=0, thread_local=False)
