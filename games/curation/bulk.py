"""Writing thousands of puzzles in a few milliseconds.

Games wait while SQLite is written to, and `bulk_create` spends most of its time, inside the
transaction, on turning objects into values. Here that is done beforehand.
"""

from collections.abc import Iterable
from typing import Any

from django.db import connection

from games.puzzles.models import Puzzle

_FIELDS = [field for field in Puzzle._meta.concrete_fields if not field.primary_key]


class PreparedSave:
    """Adds the puzzles that have no id, and overwrites the others."""

    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self._new: list[list[Any]] = []
        self._changed: list[list[Any]] = []
        for puzzle in puzzles:
            values = [f.get_db_prep_save(f.value_from_object(puzzle), connection) for f in _FIELDS]
            if puzzle.pk is None:
                self._new.append(values)
            else:
                self._changed.append([*values, puzzle.pk])

    def run(self) -> None:
        quote = connection.ops.quote_name
        table = quote(Puzzle._meta.db_table)
        columns = ", ".join(quote(field.attname) for field in _FIELDS)
        slots = ", ".join(["%s"] * len(_FIELDS))
        with connection.cursor() as cursor:
            cursor.executemany(
                f"UPDATE {table} SET ({columns}) = ({slots}) WHERE id = %s", self._changed
            )
            cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({slots})", self._new)
