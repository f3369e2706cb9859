from typing import Any

from daphne.management.commands import runserver

from games.play.live.messages import MAX_MESSAGE_BYTES
from ladder_site.schema import migrate_if_needed


class Command(runserver.Command):  # type: ignore[misc]  # Daphne is untyped
    """Daphne's `runserver`, for its websockets. As an installed app it would slow every command."""

    def handle(self, *args: Any, **options: Any) -> None:
        for limit in ("websocket_max_message_size", "websocket_max_frame_size"):
            options[limit] = options.get(limit) or MAX_MESSAGE_BYTES
        migrate_if_needed()
        super().handle(*args, **options)
