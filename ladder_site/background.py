"""Everything that a server process does by itself."""

import asyncio
from functools import cache
from typing import Any

from channels.middleware import BaseMiddleware

from games.accounts.cleanup import clean_up_gently
from games.lobby.broadcast import CATCH_UP_SECONDS, LobbyFeed
from games.lobby.matchmaker import match_players
from games.notifications.reminders import remind_players
from games.notifications.sender import Sender
from games.play import leases, loops
from games.play.broadcast import GameFeed
from games.play.presence_sync import PresenceSync
from games.realtime import revocations
from games.realtime.fanout import fanout
from games.realtime.loops import repeat
from games.rooms.broadcast import RoomFeed
from games.rooms.loops import expire_rounds
from ladder_site.storage.backups.automatic import back_up_daily

_sender = Sender()


@cache
def start() -> list[asyncio.Task[None]]:
    """Start the loops on the running event loop, once. The cache keeps their tasks alive."""
    presence = PresenceSync()
    return [
        repeat(presence.keep_lease, pause=leases.RENEW_EVERY_SECONDS),
        repeat(fanout.run, pause=1),
        repeat(loops.expire_games, pause=0.25),
        repeat(expire_rounds, pause=0.25),
        repeat(loops.play_bot_turns, pause=0.25),
        repeat(match_players, pause=0.25),
        repeat(presence.sync, pause=1),
        repeat(_sender.send_messages, pause=1),
        repeat(remind_players, pause=1),
        repeat(GameFeed.catch_up, pause=2),
        repeat(RoomFeed.catch_up, pause=2),
        repeat(LobbyFeed.catch_up, pause=CATCH_UP_SECONDS),
        repeat(revocations.catch_up, pause=2),
        repeat(clean_up_gently, pause=3600),
        repeat(back_up_daily, pause=3600),
    ]


async def stop() -> None:
    """Finish what cannot just be cancelled."""
    await _sender.stop()


class BackgroundMiddleware(BaseMiddleware):  # type: ignore[misc]  # Channels is untyped
    """Starts the loops under a plain `daphne`, which has no lifespan events."""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        start()
        await self.inner(scope, receive, send)
