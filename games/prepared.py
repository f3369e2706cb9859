"""The few queries that a move makes, and a crowd on its way to a first move, compiled once.

The ORM takes several times longer to write one of these than the database takes to run it. The
models still supply every name and conversion. Everything else uses the ORM.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.expressions import DatabaseDefault, RawSQL
from django.db.models.sql.compiler import SQLCompiler

M = TypeVar("M", bound=Model)


class Select(Generic[M]):
    """The rows of a queryset whose named fields have given texts, integers, dates or times.

    A name may end in a lookup, as `due_at__lte` does.
    """

    def __init__(
        self, queryset: QuerySet[M, Any], *names: str, limit: int | None = None, share: bool = False
    ) -> None:
        """`share` keeps writers from the rows, but not other readers. The ORM has no such lock."""
        self._share = share
        for name in names:  # one at a time, since `filter` sorts its keywords
            queryset = queryset.filter(**{name: RawSQL("%s", [0])})
        queryset = queryset[:limit]
        self._model, self._query, self._name_count = queryset.model, queryset.query, len(names)

    def rows(self, *values: Any) -> list[list[Any]]:
        compiler, sql, converters = self._compiled
        connection = connections[DEFAULT_DB_ALIAS]
        adapt = connection.ops.adapt_datetimefield_value
        with connection.cursor() as cursor:
            cursor.execute(sql, [adapt(v) if isinstance(v, datetime) else v for v in values])
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    def first(self, *values: object) -> M | None:
        return next((instance(self._model, row) for row in self.rows(*values)), None)

    @cached_property
    def _compiled(self) -> tuple[SQLCompiler, str, Any]:
        compiler = self._query.chain().get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert len(parameters) == self._name_count, "The queryset has values of its own."
        sql += " FOR SHARE" * (self._share and compiler.connection.features.has_select_for_update)
        return compiler, sql, compiler.get_converters([column for column, *_ in compiler.select])


def instance(model: type[M], row: Sequence[Any]) -> M:
    """The object whose fields begin this row."""
    names = _attribute_names(model)
    return model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])


def split(model: type[M], row: Sequence[Any]) -> tuple[M, Sequence[Any]]:
    """The same, and the rest of the row: its annotations, and then what is joined."""
    return instance(model, row), row[len(_attribute_names(model)) :]


def joined(model: type[M], row: Sequence[Any]) -> M:
    """The object whose fields end this row, by way of `select_related`."""
    return instance(model, row[-len(_attribute_names(model)) :])


def insert(model: type[Model], **values: object) -> None:
    """Add a row. Unlike `create`, this fills in no defaults and sends no signals."""
    _write(*_insert_sql(model, tuple(values)), list(values.values()))


def create(row: Model) -> None:
    """Store a new object, and give it its id. Unlike `save`, this sends no signals."""
    model, connection = type(row), connections[DEFAULT_DB_ALIAS]
    values = {name: getattr(row, name) for name in _attribute_names(model)}
    values = {name: v for name, v in values.items() if not isinstance(v, DatabaseDefault)}
    if row.pk is None:
        del values[model._meta.pk.attname]
    sql, fields = _insert_sql(model, tuple(values))
    returns = row.pk is None and connection.vendor != "sqlite"
    with connection.cursor() as cursor:
        sql += f' RETURNING "{model._meta.pk.column}"' * returns
        cursor.execute(sql, _for_database(fields, list(values.values())))
        row.pk = cursor.fetchone()[0] if returns else row.pk or cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert_if_new(model: type[Model], **values: object) -> bool:
    """False if a unique constraint has such a row already."""
    sql, fields = _insert_sql(model, tuple(values))
    return _write(f"{sql} ON CONFLICT DO NOTHING", fields, list(values.values())) > 0


def update(model: type[Model], pk: object, values: Mapping[str, object]) -> None:
    _write(*_update_sql(model, tuple(values)), [*values.values(), pk])


def _write(sql: str, fields: list[Field[Any, Any]], values: list[object]) -> int:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, _for_database(fields, values))
        return int(cursor.rowcount)


def _for_database(fields: list[Field[Any, Any]], values: list[object]) -> list[Any]:
    connection, pairs = connections[DEFAULT_DB_ALIAS], zip(fields, values, strict=True)
    return [field.get_db_prep_save(value, connection) for field, value in pairs]


@cache
def _attribute_names(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@cache
def _insert_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields = _fields(model, names)
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ["%s"] * len(fields)
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({", ".join(marks)})', fields


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [*_fields(model, names), model._meta.pk]
    *changes, key = (f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {", ".join(changes)} WHERE {key}', fields


def _fields(model: type[Model], names: Sequence[str]) -> list[Field[Any, Any]]:
    known = {key: f for f in model._meta.concrete_fields for key in (f.name, f.attname)}
    return [known[name] for name in names]
