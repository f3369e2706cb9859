"""Every server process runs these loops. They keep no timers: the database says what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from functools import cache

from redis import RedisError

from games.play import selectors, services
from games.play.live.database import in_database
from games.play.live.hub import hub
from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)


@cache
def start() -> list[asyncio.Task[None]]:
    """Start the loops on the running event loop, once. The cache keeps their tasks alive."""
    hub.open()
    pauses = {hub.listen: 1, hub.ring: 1, hub.rejoin: 3600, hub.catch_up: 2, attend_to_due: 1}
    return [
        asyncio.create_task(_repeat(work, pause), context=Context())
        for work, pause in pauses.items()
    ]


async def attend_to_due() -> None:
    for game_id in await in_database(selectors.due_games):
        await in_database(services.attend, game_id)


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
