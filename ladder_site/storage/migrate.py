"""Bringing the database up to date, for commands that may be the first ever run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.contrib.auth.models import Permission
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from ladder_site.storage.checks import database_in_use
from ladder_site.storage.data_folder import make_private_file

_ADVISORY_LOCK = int.from_bytes(b"ladder")


def migrate_if_needed() -> int:
    """Returns how many migrations it applied."""
    # Of processes that start together, one migrates and the others wait for it.
    alone = _file_lock if connection.vendor == "sqlite" else _advisory_lock
    with database_in_use(), alone():
        executor = MigrationExecutor(connection)
        if has_newer_schema(executor.loader):
            raise ImproperlyConfigured(
                "The database belongs to a newer release of Word Ladder, or to another program. "
                "Upgrade, restore an earlier backup, or correct DATABASE_URL or LADDER_DATA_DIR."
            )
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if plan or _lacks_permissions():
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    return len(plan)


def has_newer_schema(loader: MigrationLoader) -> bool:
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    return bool(set(loader.applied_migrations) - set(loader.disk_migrations) - squashed)


def _lacks_permissions() -> bool:
    """They are made after the last migration has committed, so a kill can fall between."""
    models = {(model._meta.app_label, model._meta.model_name) for model in apps.get_models()}
    stored = Permission.objects.values_list("content_type__app_label", "content_type__model")
    return not models <= set(stored)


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
