"""Queries that are built once. On the busiest pages, building a query takes Django longer than running it.

This leans on the ORM's compiler, which is no public interface. The tests compare it with the plain queries.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import connections, router
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import ModelIterable, ValuesListIterable, get_related_populators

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
    model = type(rows[0])
    connection = connections[router.db_for_write(model)]
    quote, fields = connection.ops.quote_name, [model_field(model, name) for name in (*names, "id")]
    *changes, key = (f"{quote(str(field.column))} = %s" for field in fields)
    values = [[field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields] for row in rows]
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {quote(model._meta.db_table)} SET {', '.join(changes)} WHERE {key}", values)


def insert_rows(rows: Sequence[Model]) -> None:
    """Stores new rows of one model and gives them their ids, as bulk_create does, with a statement that is kept."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        batch, model = rows[start : start + ROWS_AT_ONCE], type(rows[0])
        connection = connections[router.db_for_write(model)]
        sql, fields = _insert(model, connection.alias, len(batch))
        values = [field.get_db_prep_save(getattr(row, field.attname), connection) for row in batch for field in fields]
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
            # Ids grow in the order of the rows, in whatever order they are returned.
            for row, (pk,) in zip(batch, sorted(cursor.fetchall()), strict=True):
                row.pk, row._state.adding, row._state.db = pk, False, connection.alias


@cache
def _insert(model: type[Model], alias: str, count: int) -> tuple[str, "list[Field[Any, Any]]"]:
    quote = connections[alias].ops.quote_name
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, row = ", ".join(quote(str(field.column)) for field in fields), f"({', '.join(['%s'] * len(fields))})"
    return (
        f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES {', '.join([row] * count)} RETURNING id",
        fields,
    )
