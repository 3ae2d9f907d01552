"""A table as lines of JSON that mean the same to every database.

Django's own fixtures would cut times to milliseconds and save row by row.
"""

import json
from base64 import b64encode
from datetime import date, time, timedelta
from typing import IO, Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.migrations.state import ProjectState
from django.utils.duration import duration_iso_string

Table = type[models.Model]

BATCH_BYTES = 2**20
# Databases take these values as JSON gives them.
AS_IN_JSON = (models.BooleanField, models.CharField, models.IntegerField, models.TextField)


def tables_of(state: ProjectState) -> list[Table]:
    tables = state.apps.get_models(include_auto_created=True)
    return [table for table in tables if table._meta.managed and not table._meta.proxy]


def write_rows(table: Table, file: IO[bytes]) -> None:
    """The column names, then one row a line."""
    columns = [column for column in table._meta.local_concrete_fields if not getattr(column, "generated", False)]
    names = [column.attname for column in columns]
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    file.write(f"{encode(names)}\n".encode())
    # A row with an upload can have megabytes.
    chunk_size = 5 if any(isinstance(column, models.BinaryField) for column in columns) else 200
    for row in table._base_manager.order_by("pk").values_list(*names).iterator(chunk_size):
        file.write(f"{encode(row)}\n".encode())


def read_rows(table: Table, file: IO[bytes]) -> None:
    """Inserts with plain SQL, since `bulk_create` would stamp each `auto_now_add` column with the present."""
    connection = connections[DEFAULT_DB_ALIAS]
    by_name = {column.attname: column for column in table._meta.local_concrete_fields}
    columns = [by_name[name] for name in json.loads(file.readline())]
    converted = [(place, column) for place, column in enumerate(columns) if not isinstance(column, AS_IN_JSON)]

    def row_of(line: bytes) -> list[Any]:
        row: list[Any] = json.loads(line)
        for place, column in converted:
            if row[place] is not None or not column.null:
                row[place] = column.get_db_prep_value(column.to_python(row[place]), connection)
        return row

    quote = connection.ops.quote_name
    target = f"{quote(table._meta.db_table)} ({', '.join(quote(str(column.column)) for column in columns)})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for line in file:
                    copy.write_row(row_of(line))
        else:
            insert = f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(columns))})"
            while lines := file.readlines(BATCH_BYTES):
                cursor.executemany(insert, [row_of(line) for line in lines])


def _as_text(value: object) -> str:
    """In the form that each field's `to_python` reads."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
    return str(value)
