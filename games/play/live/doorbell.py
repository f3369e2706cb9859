"""Telling the other processes of this one's writes, and hearing of theirs, through Redis.

A process has one channel for all its sockets, so they stay open while Redis is down. What is
lost meanwhile is not sent again: the hub finds it in the database.
"""

import asyncio
from contextlib import suppress

from channels.layers import get_channel_layer
from redis import RedisError

from games.play.live.hub import hub
from games.play.states import Snapshot
from games.realtime.outages import REDIS

_GROUP = "games"
_LONGEST_QUIET_SECONDS = 2


class Doorbell:
    def __init__(self) -> None:
        self._unsent: dict[str, Snapshot] = {}
        self._has_news = asyncio.Event()

    def press(self, snapshot: Snapshot) -> None:
        earlier = self._unsent.get(snapshot.game_id)
        if earlier is None or earlier.version < snapshot.version:
            self._unsent[snapshot.game_id] = snapshot
        self._has_news.set()

    async def ring(self) -> None:
        """Send all that has gathered as one message. An empty one shows whether Redis is there."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_QUIET_SECONDS):
                    await self._has_news.wait()
            self._has_news.clear()
            message = {"type": "games.changed", "snapshots": [*self._unsent.values()]}
            self._unsent.clear()
            try:
                await get_channel_layer().group_send(_GROUP, message)
            except RedisError as error:
                REDIS.failed(error)
                raise
            REDIS.answered()

    async def listen(self) -> None:
        """A process hears its own rings, so a long silence means a dead subscription."""
        layer = get_channel_layer()
        try:
            channel = await layer.new_channel()
            await layer.group_add(_GROUP, channel)
            while True:
                async with asyncio.timeout(3 * _LONGEST_QUIET_SECONDS):
                    message = await layer.receive(channel)
                for fields in message["snapshots"]:
                    hub.show(Snapshot(*fields))
        except (TimeoutError, RedisError):
            await layer.flush()  # closes its connections, so that the next try makes new ones
