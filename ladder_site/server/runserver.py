from typing import Any

from daphne.management.commands import runserver

from ladder_site.server.daphne_server import LadderServer
from ladder_site.storage.migrate import migrate_if_needed


class Command(runserver.Command):  # type: ignore[misc]  # Daphne is untyped
    """Daphne's `runserver`, for its websockets. As an installed app it would slow every command."""

    server_cls = LadderServer

    def handle(self, *args: Any, **options: Any) -> None:
        migrate_if_needed()
        super().handle(*args, **options)
