"""Bringing the database up to date, for commands that may be the first ever run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from ladder_site.data_folder import make_private_file
from ladder_site.preflight import database_in_use

_ADVISORY_LOCK = int.from_bytes(b"ladder")


def migrate_if_needed() -> None:
    # Of processes that start together, one migrates and the others wait for it.
    alone = _file_lock if connection.vendor == "sqlite" else _advisory_lock
    with database_in_use(), alone():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _file_lock() -> Iterator[None]:
    if connection.is_in_memory_db():  # type: ignore[attr-defined]  # SQLite's own
        yield
        return
    path = Path(f"{connection.settings_dict['NAME']}.lock")
    make_private_file(path)
    with path.open("rb") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
