from typing import Any

from daphne.management.commands import runserver
from django.conf import settings
from django.utils.autoreload import BaseReloader, autoreload_started

from ladder_site.server.daphne_server import LadderServer
from ladder_site.storage.migrate import migrate_if_needed


class Command(runserver.Command):  # type: ignore[misc]  # Daphne is untyped
    """Daphne's `runserver`, for its websockets. As an installed app it would slow every command."""

    server_cls = LadderServer

    def handle(self, *args: Any, **options: Any) -> None:
        migrate_if_needed()
        autoreload_started.connect(_watch_static_files)
        super().handle(*args, **options)


def _watch_static_files(sender: BaseReloader, **_: object) -> None:
    """Their version is worked out once for each start."""
    for folder in settings.STATICFILES_DIRS:
        sender.watch_dir(folder, "**/*")
