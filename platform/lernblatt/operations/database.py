"""Brings the database up to this version, and never touches data that a later version wrote."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import FileLock

Migration = tuple[str, str]

# Any number will do, as long as all nodes use the same.
ADVISORY_LOCK = 0x4C424C54


@contextmanager
def one_node_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "setup.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        # The lock goes with the connection, whatever state a failure left that in.
        connection.close()


def migrate_database(*, keep_copy: bool = True) -> Path | None:
    """Apply what is missing. Returns the copy that was made of an SQLite database beforehand, if any."""
    executor = MigrationExecutor(connection)
    applied = set(executor.loader.applied_migrations)
    refuse_newer_data(applied, executor.loader)
    copy = None
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if keep_copy and applied and connection.vendor == "sqlite":
            copy = _copy_sqlite()
        call_command("migrate", interactive=False, skip_checks=True, verbosity=0)
    call_command("createcachetable", verbosity=0)
    return copy


def applied_state(loader: MigrationLoader) -> ProjectState:
    """The models as the database has them now, which may be those of an earlier version."""
    refuse_newer_data(set(loader.applied_migrations), loader)
    return loader.project_state([key for key in loader.applied_migrations if key in loader.graph.nodes])


def refuse_newer_data(applied: set[Migration], loader: MigrationLoader) -> None:
    known = set(loader.disk_migrations).union(*(migration.replaces for migration in loader.disk_migrations.values()))
    if unknown := applied - known:
        raise CommandError(
            _("This data comes from a newer version of Lernblatt (%(migration)s). Install that version to open it.")
            % {"migration": ".".join(min(unknown))}
        )


def _copy_sqlite() -> Path:
    copy = settings.DATA_DIR / f"before-upgrade-{timezone.localtime():%Y-%m-%d-%H%M%S}.sqlite3"
    unfinished = settings.DATA_DIR / "before-upgrade.unfinished"
    try:
        with connection.wrap_database_errors, closing(sqlite3.connect(unfinished)) as target:
            connection.connection.backup(target)
        return unfinished.replace(copy)
    finally:
        unfinished.unlink(missing_ok=True)
