"""Every server process runs these loops. They keep no timers: the database says what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context

from django.conf import settings
from redis import RedisError

from games.play import heartbeat, selectors, services
from games.play.bot_turns import play_due_turns
from games.play.faults import isolated
from games.play.live.doorbell import Doorbell
from games.play.live.hub import hub
from games.play.live.sockets import close_revoked
from games.play.presence_sync import RollCall
from games.play.signals import game_changed
from games.play.states import Snapshot
from games.realtime.database import in_database
from games.realtime.outages import DATABASE
from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)


def start() -> list[asyncio.Task[None]]:
    _on_each_change(hub.show)
    pauses: dict[Callable[[], Awaitable[None]], float] = {
        beat: 2,
        expire_games: 0.25,
        play_due_turns: 0.25,
        close_revoked: 0.25,
        RollCall().take: 1,
        hub.catch_up: 2,
    }
    if settings.REDIS_URL:
        doorbell = Doorbell()
        _on_each_change(doorbell.press)
        pauses |= {doorbell.ring: 1, doorbell.listen: 1}
    return [repeat(work, pause) for work, pause in pauses.items()]


def repeat(work: Callable[[], Awaitable[None]], pause: float) -> asyncio.Task[None]:
    """Do `work` for ever, with a pause between, whatever it raises."""
    return asyncio.create_task(_repeat(work, pause), context=Context())


async def beat() -> None:
    await in_database(heartbeat.beat)
    DATABASE.answered()


async def expire_games() -> None:
    for game_id in await in_database(selectors.due_games):
        with isolated(game_id):
            await in_database(services.expire, game_id)


def _on_each_change(listener: Callable[[Snapshot], None]) -> None:
    """Call `listener` on the event loop, whichever of this process's threads made the change."""
    loop = asyncio.get_running_loop()

    def announce(snapshot: Snapshot, **_: object) -> None:
        loop.call_soon_threadsafe(listener, snapshot)

    game_changed.connect(announce, weak=False)


async def _repeat(work: Callable[[], Awaitable[None]], pause: float) -> None:
    failing = False
    while True:
        try:
            await work()
            failing = False
        except (*DATABASE_AWAY, RedisError):
            pass  # an outage is logged once, not by each loop that meets it
        except Exception:
            if not failing:
                logger.exception("%s failed, and will be tried again", work.__name__)
            failing = True
        await asyncio.sleep(pause)
