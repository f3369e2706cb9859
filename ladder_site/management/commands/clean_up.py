import time
from collections import Counter
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from games.accounts import cleanup
from ladder_site.storage.migrate import migrate_if_needed


class Command(BaseCommand):
    help = "Removes idle guests with no play, and expired logins. A server does so every hour."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        migrate_if_needed()
        removed: Counter[str] = Counter()
        try:
            for pause in cleanup.batches(removed):
                time.sleep(pause)
        except Error as error:
            raise CommandError(f"Cannot use the database: {error}", returncode=2) from error
        self.stdout.write(cleanup.summary(removed))
