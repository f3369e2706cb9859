from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations import Migration

from ladder_site.storage.backups.automatic import back_up_before_migrating


class Command(migrate.Command):
    """Django's own, made to back up, and to record a migration in the transaction applying it.

    Django records one that adds an index only after committing it. A process stopped between
    the two would apply it again at every later start, and fail.
    """

    stealth_options = ("back_up",)

    def handle(self, *args: Any, back_up: bool = True, **options: Any) -> None:
        self.owes_backup = back_up
        with ExitStack() as self.applying:
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Migration | None = None, fake: bool = False
    ) -> None:
        if self.owes_backup and action in ("apply_start", "unapply_start"):
            self.owes_backup = False
            back_up_before_migrating()
        if action == "apply_start" and migration and migration.atomic:
            # SQLite's schema editor needs the checks off, which cannot be done in a transaction.
            self.applying.enter_context(connection.constraint_checks_disabled())
            self.applying.enter_context(transaction.atomic())
        elif action == "apply_success":
            self.applying.close()
        super().migration_progress_callback(action, migration, fake)
