"""Checking an unpacked database and bringing it up to date, before the site is touched."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from ladder_site.storage.backups.archive import NEWER, UnusableBackup
from ladder_site.storage.backups.tables import site_tables
from ladder_site.storage.migrate import has_newer_schema


def check_and_upgrade(database: Path) -> None:
    if damage := damage_in(database):
        raise UnusableBackup(f"Its database is damaged: {damage}")
    with as_the_sites_database(database):
        try:
            _upgrade()
        except UnusableBackup:
            raise
        except Exception as error:  # a migration runs any code, on whatever the file holds
            raise UnusableBackup(f"Its database cannot be brought up to date: {error}") from error


def damage_in(database: Path) -> str | None:
    try:
        with closing(sqlite3.connect(database)) as copy:
            [verdict] = copy.execute("PRAGMA integrity_check(1)").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        verdict = str(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def _upgrade() -> None:
    executor = MigrationExecutor(connection)
    if ("players", "0001_initial") not in executor.loader.applied_migrations:
        raise UnusableBackup("Its database is not Word Ladder's.")
    if has_newer_schema(executor.loader):
        raise UnusableBackup(NEWER)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True, back_up=False)
    with connection.cursor() as cursor:
        for table, columns in site_tables().items():
            cursor.execute("SELECT name FROM pragma_table_info(%s)", [table])
            if {name for [name] in cursor.fetchall()} != set(columns):
                raise UnusableBackup(f"Its table {table} is missing, or has the wrong columns.")


@contextmanager
def as_the_sites_database(database: Path) -> Iterator[None]:
    """Under an alias of its own, a migration that forgot `using` would change the real site."""
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": database}
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connection.close()
        connections[DEFAULT_DB_ALIAS] = real
        ContentType.objects.clear_cache()
