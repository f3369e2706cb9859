"""Bringing the database up to date, for commands that may be the first ever run."""

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor


def migrate_if_needed() -> None:
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        message = f"Cannot use the database {connection.settings_dict['NAME']}: {error}"
        raise CommandError(message, returncode=2) from error
