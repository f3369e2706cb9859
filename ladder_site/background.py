"""Everything that a server process does by itself."""

import asyncio
from datetime import timedelta
from functools import cache
from typing import Any

from channels.middleware import BaseMiddleware

from games.accounts.cleanup import clean_up_gently
from games.engine.values import Status
from games.lobby.broadcast import CATCH_UP_SECONDS, LobbyFeed
from games.lobby.matchmaker import match_players
from games.notifications.models import Message, Subscription
from games.notifications.reminders import remind_players
from games.notifications.sender import Sender
from games.play import leases, loops
from games.play.broadcast import GameFeed
from games.play.models import Game, Process, Seat
from games.play.presence import AWAY_AFTER, GONE_AFTER
from games.play.presence_sync import PresenceSync
from games.realtime import revocations
from games.realtime.fanout import fanout
from games.realtime.loops import repeat
from games.rooms.broadcast import RoomFeed
from games.rooms.loops import expire_rounds
from games.rooms.models import Round
from games.words import workers
from ladder_site.storage.backups.automatic import back_up_daily
from ladder_site.timetable import Timetable

_LONGEST_CLOCK = timedelta(days=1)

_timetable = Timetable(Process.objects.all())
_sender = Sender(_timetable.add(Message.objects.all(), "due_at"))


@cache
def start() -> list[asyncio.Task[None]]:
    """Start the loops on the running event loop, once. The cache keeps their tasks alive."""
    add, when_due, games = _timetable.add, _timetable.when_due, Game.objects.all()
    clocks = (games.filter(status=Status.PLAYING), Round.objects.filter(clock__isnull=False))
    presence = PresenceSync(
        clocks_run=[add(each, "due_at", after=-_LONGEST_CLOCK) for each in clocks],
        someone_is_missed=[
            add(Process.objects.all(), "seen_at", after=leases.LEASE),
            add(Seat.objects.filter(presence=Seat.Presence.HERE), "left_at", after=AWAY_AFTER),
            add(Seat.objects.filter(presence=Seat.Presence.AWAY), "left_at", after=GONE_AFTER),
        ],
    )
    return [
        repeat(presence.keep_lease, pause=leases.RENEW_EVERY_SECONDS),
        repeat(fanout.run, pause=1),
        repeat(_timetable.read, pause=0.5),
        repeat(when_due(loops.expire_games, games, "due_at"), pause=0.25),
        repeat(when_due(expire_rounds, Round.objects.all(), "due_at"), pause=0.25),
        repeat(when_due(loops.play_bot_turns, games, "bot_at"), pause=0.25),
        repeat(match_players, pause=0.25),
        repeat(presence.sync, pause=1),
        repeat(_sender.send_messages, pause=1),
        repeat(when_due(remind_players, Subscription.objects.all(), "remind_at"), pause=1),
        repeat(workers.stop_idle, pause=10),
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
