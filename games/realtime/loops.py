"""Work that a server process repeats. It keeps no timers: the database says what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context

from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)


def repeat(work: Callable[[], Awaitable[None]], pause: float) -> asyncio.Task[None]:
    """Do `work` for ever, with a pause between, whatever it raises."""
    return asyncio.create_task(_repeat(work, pause), context=Context())


async def _repeat(work: Callable[[], Awaitable[None]], pause: float) -> None:
    failing = False
    while True:
        try:
            await work()
            failing = False
        except DATABASE_AWAY:
            pass  # an outage is logged once, not by each loop that meets it
        except Exception:
            if not failing:
                logger.exception("%s failed, and will be tried again", work.__name__)
            failing = True
        await asyncio.sleep(pause)
