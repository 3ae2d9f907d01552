import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from lernblatt.accounts.models import User
from lernblatt.operations.backups.manifest import MANIFEST, Manifest, member_name
from lernblatt.operations.backups.tables import Table, read_rows, tables_of
from lernblatt.operations.database import (
    Migration,
    applied_state,
    migrate_database,
    one_node_at_a_time,
    refuse_newer_data,
)
from lernblatt.operations.presence import server_is_running
from lernblatt.operations.secret import replace_secret

# What zipfile raises depends on which byte is wrong. RuntimeError is for one that claims encryption or a new format.
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, ValueError, RuntimeError, ValidationError, IntegrityError)


def restore_backup(source: Path) -> None:
    """Fill an installation without accounts, wholly or not at all, and bring it up to this version."""
    with source.open("rb") as file, one_node_at_a_time():
        if server_is_running():
            raise CommandError(_("A server is using this installation. Stop it, then restore."))
        try:
            with ZipFile(file) as archive:
                _restore(archive)
        except DAMAGE as error:
            reason = _("%(file)s is damaged or is not a Lernblatt backup. Nothing was restored.")
            raise CommandError(reason % {"file": source}) from error
        except DataError as error:
            reason = _("This database cannot store a value of the backup: %(cause)s. Nothing was restored.")
            raise CommandError(reason % {"cause": str(error).partition("\n")[0]}) from error
        migrate_database(keep_copy=False)


def _restore(archive: ZipFile) -> None:
    manifest = Manifest.model_validate_json(archive.read(MANIFEST))
    loader = MigrationLoader(connection)
    refuse_newer_data(manifest.migrations, loader)
    # SQLite changes tables inside a transaction only if its checks were switched off before.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if User._meta.db_table in connection.introspection.table_names() and User.objects.exists():
            raise CommandError(_("This installation has accounts already. Restore into an empty folder or database."))
        _drop_tables(loader)
        tables = _create_tables(manifest.migrations)
        for table in tables:
            with archive.open(member_name(table)) as member:
                read_rows(table, member)
        connection.check_constraints()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                cursor.execute(statement)
        replace_secret(manifest.secret)


def _drop_tables(loader: MigrationLoader) -> None:
    """Those of a site that was started but never used."""
    with connection.schema_editor() as editor:
        for table in tables_of(applied_state(loader)):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table._meta.db_table)})
    if loader.applied_migrations:
        MigrationRecorder(connection).flush()


def _create_tables(migrations: set[Migration]) -> list[Table]:
    """As they were in the version that wrote the archive."""
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    plan = [(step, backwards) for step, backwards in everything if (step.app_label, step.name) in migrations]
    tables = tables_of(executor.migrate(None, plan))
    # Also has PostgreSQL put off its checks again, which a migration may have made immediate.
    connection.check_constraints()
    with connection.cursor() as cursor:
        # The archive has its own copy of any row that a migration has just made.
        for statement in connection.ops.sql_flush(no_style(), [table._meta.db_table for table in tables]):
            cursor.execute(statement)
    return tables
