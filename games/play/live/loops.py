"""Every server process runs these loops. They keep no timers: the database says what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from functools import cache

from redis import RedisError

from games.play import heartbeat, selectors, services
from games.play.faults import isolated
from games.play.live.bots import play_due_turns
from games.play.live.database import in_database
from games.play.live.hub import hub
from games.play.live.roll_call import RollCall
from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)


@cache
def start() -> list[asyncio.Task[None]]:
    """Start the loops on the running event loop, once. The cache keeps their tasks alive."""
    hub.open()
    pauses: dict[Callable[[], Awaitable[None]], float] = {
        beat: 2,
        expire_games: 0.25,
        play_due_turns: 0.25,
        RollCall().take: 1,
        hub.listen: 1,
        hub.ring: 1,
        hub.rejoin: 3600,
        hub.catch_up: 2,
    }
    return [
        asyncio.create_task(_repeat(work, pause), context=Context())
        for work, pause in pauses.items()
    ]


async def beat() -> None:
    await in_database(heartbeat.beat)


async def expire_games() -> None:
    for game_id in await in_database(selectors.due_games):
        with isolated(game_id):
            await in_database(services.expire, game_id)


async def _repeat(work: Callable[[], Awaitable[None]], pause: float) -> None:
    failing = False
    while True:
        try:
            await work()
            failing = False
        except Exception as error:
            if not failing:
                outage = isinstance(error, (*DATABASE_AWAY, RedisError, OSError))
                logger.error("%s will retry: %r", work.__name__, error, exc_info=not outage)
            failing = True
        await asyncio.sleep(pause)
