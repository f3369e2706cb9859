"""Every server process runs these loops. They keep no timers: the database says what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context

from redis import RedisError

from games.play import heartbeat, selectors, services
from games.play.faults import isolated
from games.play.live.bots import play_due_turns
from games.play.live.database import in_database
from games.play.live.hub import hub
from games.play.live.roll_call import RollCall
from games.play.live.sockets import close_revoked
from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)


def start() -> list[asyncio.Task[None]]:
    hub.open()
    pauses: dict[Callable[[], Awaitable[None]], float] = {
        beat: 2,
        expire_games: 0.25,
        play_due_turns: 0.25,
        close_revoked: 0.25,
        RollCall().take: 1,
        hub.listen: 1,
        hub.ring: 1,
        hub.rejoin: 3600,
        hub.catch_up: 2,
    }
    return [repeat(work, pause) for work, pause in pauses.items()]


def repeat(work: Callable[[], Awaitable[None]], pause: float) -> asyncio.Task[None]:
    """Do `work` for ever, with a pause between, whatever it raises."""
    return asyncio.create_task(_repeat(work, pause), context=Context())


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
