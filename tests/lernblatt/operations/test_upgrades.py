import sqlite3
from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import connection

from lernblatt.operations.database import migrate_database


@pytest.mark.django_db(transaction=True)
def test_sqlite_is_copied_before_it_is_migrated_and_not_otherwise(student):
    call_command("migrate", "auth", "0011", skip_checks=True, verbosity=0)

    copy = migrate_database()

    assert migrate_database() is None
    assert (copy is not None) == (connection.vendor == "sqlite")
    if copy:
        with closing(sqlite3.connect(copy)) as before:
            assert before.execute("SELECT username FROM accounts_user").fetchall() == [(student.username,)]
            assert before.execute("SELECT count(*) FROM django_migrations WHERE app = 'auth'").fetchone() == (11,)
