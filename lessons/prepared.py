"""Queries that are built once. On the busiest pages, building a query takes Django longer than running it.

This leans on the ORM's compiler, which is no public interface. The tests compare it with the plain queries.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import chain
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import connections, router
from django.db.models import (
    BooleanField,
    CharField,
    Expression,
    Field,
    IntegerField,
    JSONField,
    Model,
    QuerySet,
    TextField,
)
from django.db.models.query import ModelIterable, ValuesListIterable, get_related_populators
from pydantic_core import to_json

Row = TypeVar("Row")
# A statement can have only so many values.
ROWS_AT_ONCE = 50


class Slot(Expression):
    """A value that is given when the query runs. `field` says how it is stored."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Prepared(Generic[Row]):
    """`Prepared(lambda: Book.objects.filter(title=Slot("title", CharField())))(title="Emma")` is a list of books.

    The query gives models, or tuples by `values_list`.
    """

    def __init__(self, build: Callable[[], QuerySet[Any, Row]]) -> None:
        self._build = build

    def __call__(self, **values: Any) -> list[Row]:
        query = self._compiled
        connection = connections[query.compiler.using]
        params = [
            param.output_field.get_db_prep_value(values[param.name], connection) if isinstance(param, Slot) else param
            for param in query.params
        ]
        with connection.cursor() as cursor:
            cursor.execute(query.sql, params)
            rows = cursor.fetchall()
        if query.converters:
            rows = query.compiler.apply_converters(rows, query.converters)
        return list(map(query.read, rows))

    @cached_property
    def _compiled(self) -> "_Compiled":
        queryset: Any = self._build()
        compiler = queryset.query.get_compiler(queryset.db)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        assert queryset._iterable_class in (ModelIterable, ValuesListIterable)
        read = _model_reader(compiler) if queryset._iterable_class is ModelIterable else tuple
        return _Compiled(compiler, sql, params, converters, read)


class _Compiled(NamedTuple):
    compiler: Any
    sql: str
    params: Sequence[Any]
    converters: Any
    read: Callable[[Any], Any]


def _model_reader(compiler: Any) -> Callable[[Any], Model]:
    info, database = compiler.klass_info, compiler.using
    own = slice(info["select_fields"][0], info["select_fields"][-1] + 1)
    names = [column.target.attname for column, *_ in compiler.select[own]]
    # The stubs describe a later Django.
    relations = get_related_populators(info, compiler.select, database)  # type: ignore[call-arg]

    def read(row: Any) -> Model:
        model: Model = info["model"].from_db(database, names, row[own])
        for relation in relations:
            relation.populate(row, model)
        for name, place in compiler.annotation_col_map.items():
            setattr(model, name, row[place])
        return model

    return read


@cache
def model_field(model: type[Model], name: str) -> "Field[Any, Any]":
    return next(field for field in model._meta.concrete_fields if name in (field.name, field.attname))


def update_rows(rows: Sequence[Model], names: Sequence[str]) -> None:
    """Stores these fields of saved rows of one model. Django's bulk_update builds a CASE for each value."""
    if not rows:
        return
    table = _table(type(rows[0]), (*names, "id"))
    *changes, key = (f"{column} = %s" for column in table.columns)
    with connections[table.database].cursor() as cursor:
        cursor.executemany(f"UPDATE {table.name} SET {', '.join(changes)} WHERE {key}", table.values(rows, cursor.db))


def insert_rows(rows: Sequence[Model]) -> None:
    """Stores new rows of one model and gives them their ids, as bulk_create does."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        batch, table = rows[start : start + ROWS_AT_ONCE], _table(type(rows[0]))
        places = ", ".join([f"({', '.join(['%s'] * len(table.columns))})"] * len(batch))
        with connections[table.database].cursor() as cursor:
            values = list(chain.from_iterable(table.values(batch, cursor.db)))
            cursor.execute(
                f"INSERT INTO {table.name} ({', '.join(table.columns)}) VALUES {places} RETURNING id", values
            )
            # Ids grow in the order of the rows, in whatever order they are returned.
            for row, (pk,) in zip(batch, sorted(cursor.fetchall()), strict=True):
                row.pk, row._state.adding, row._state.db = pk, False, table.database


class _Table:
    """Some of a model's fields, or all but its key, as the database wants them."""

    def __init__(self, model: type[Model], names: Sequence[str] = ()) -> None:
        fields = [model_field(model, name) for name in names]
        fields = fields or [field for field in model._meta.concrete_fields if not field.primary_key]
        self.database = router.db_for_write(model)
        quote = connections[self.database].ops.quote_name
        self.name, self.columns = quote(model._meta.db_table), [quote(str(field.column)) for field in fields]
        self._read = attrgetter(*(field.attname for field in fields))
        self._converters = [
            (place, _as_json if isinstance(field, JSONField) else field.get_db_prep_save)
            for place, field in enumerate(fields)
            if not isinstance(field, CharField | TextField | IntegerField | BooleanField)
        ]

    def values(self, rows: Sequence[Model], connection: Any) -> list[list[Any]]:
        stored = [list(self._read(row)) for row in rows]
        for place, convert in self._converters:
            for values in stored:
                if values[place] is not None:
                    values[place] = convert(values[place], connection)
        return stored


def _as_json(value: Any, connection: Any) -> str:
    """Several times as fast as the field's own json.dumps, and without spaces."""
    return to_json(value).decode()


_table = cache(_Table)
