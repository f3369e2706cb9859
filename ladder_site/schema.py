"""Bringing the database up to date, for commands that may be the first ever run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from ladder_site.data_folder import make_private_file

_ADVISORY_LOCK = int.from_bytes(b"ladder")


def migrate_if_needed() -> None:
    # Of processes that start together, one migrates and the others wait for it.
    alone = _file_lock if connection.vendor == "sqlite" else _advisory_lock
    try:
        with alone():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except (DatabaseError, OSError) as error:
        message = f"Cannot use the database {connection.settings_dict['NAME']}: {error}"
        raise CommandError(message, returncode=2) from error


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
