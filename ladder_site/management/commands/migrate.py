from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations import Migration


class Command(migrate.Command):
    """Django's own, made to record a migration in the transaction that applies it.

    Django records one that adds an index only after committing it. A process stopped between
    the two would apply it again at every later start, and fail.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        with ExitStack() as self.applying:
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Migration | None = None, fake: bool = False
    ) -> None:
        if action == "apply_start" and migration and migration.atomic:
            # SQLite's schema editor needs the checks off, which cannot be done in a transaction.
            self.applying.enter_context(connection.constraint_checks_disabled())
            self.applying.enter_context(transaction.atomic())
        elif action == "apply_success":
            self.applying.close()
        super().migration_progress_callback(action, migration, fake)
