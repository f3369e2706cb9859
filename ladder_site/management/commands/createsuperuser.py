from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from ladder_site.storage.migrate import migrate_if_needed


class Command(createsuperuser.Command):
    """Django's own, made to work before the first `serve`."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        migrate_if_needed()
        super().handle(*args, **options)
