"""Everything that a server process does by itself."""

import asyncio
from functools import cache

from games.accounts.cleanup import clean_up_gently
from games.lobby.consumers import match_players
from games.play.live import loops
from ladder_site.server.garbage_collection import Collector


@cache
def start() -> list[asyncio.Task[None]]:
    """Start the loops on the running event loop, once. The cache keeps their tasks alive."""
    return [
        *loops.start(),
        loops.repeat(match_players, 0.25),
        loops.repeat(clean_up_gently, 3600),
        loops.repeat(Collector().collect_if_grown, 1),
    ]
