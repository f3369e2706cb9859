"""What every socket shares: its player, pings, and closing on a ban or sign-out."""

import asyncio
import json
import time
from collections.abc import Coroutine
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.utils import translation

from games.players.identity import player_of_session
from games.players.models import Player
from games.realtime import revocations
from games.realtime.batches import arrivals
from games.realtime.fanout import Event, fanout
from games.realtime.throttling import counted_socket, too_many_sockets
from games.web.languages import locale_of_scope

MAX_MESSAGE_BYTES = 4 * 1024
MOST_ARRIVALS_WAITING = 2500  # a few seconds' work, which costs less than their coming back

CLOSE_BAD_REQUEST = 4400
CLOSE_UNKNOWN_PLAYER = 4401
CLOSE_FORBIDDEN = 4403
CLOSE_NOT_FOUND = 4404
CLOSE_BUSY = 4429
"""Come back, but not at once."""
CLOSE_UNAVAILABLE = 4503

_tasks: set[asyncio.Task[None]] = set()  # asyncio itself keeps only weak references


def decode(text: str | None) -> object:
    """None for a message that is binary, or is not JSON."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None


class PlayerConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]  # Channels is untyped
    channel_layer_alias = None  # the process has one channel for all its sockets: see `fanout`

    def __init__(self) -> None:
        super().__init__()
        self.player_id: int | None = None
        # Held while a message is handled, so that nothing is sent ahead of its answer.
        self.send_lock = asyncio.Lock()
        self._opened_at = time.monotonic()
        self.is_closed = False

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.locale = locale_of_scope(scope)
        translation.activate(self.locale)  # for this socket's tasks alone
        self._session = revocations.digest(scope["session"].session_key)
        fanout.join(revocations.GROUP, self)
        try:
            with counted_socket(scope) as self._is_within_limit:
                await super().__call__(scope, receive, send)
        finally:  # Channels skips `disconnect` after an error
            fanout.leave(revocations.GROUP, self)

    async def websocket_connect(self, message: dict[str, Any]) -> None:
        if self._is_within_limit and len(arrivals) < MOST_ARRIVALS_WAITING:
            await super().websocket_connect(message)
        else:
            await self.accept()  # a browser is told no code for a refused handshake
            if not self._is_within_limit:  # Daphne drops a close's reason
                await self.send_json(too_many_sockets())
            await self.close(CLOSE_BUSY)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own also goes to a thread for each message, to close old connections.

        `in_database` looks after those.
        """
        async with self.send_lock:
            await getattr(self, get_handler_name(message))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Channels' own would crash on what is not JSON, and so close the socket."""
        if self.is_closed:  # a client need not heed the close
            return
        content = decode(text_data)
        if isinstance(content, dict) and content.get("type") == "ping":
            await self.receive_ping()
        else:
            await self.receive_json(content)

    async def receive_json(self, content: object) -> None:
        """Most sockets can be asked nothing but a ping."""

    async def receive_ping(self) -> None:
        await self.send_json({"type": "pong"})

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        if not self.is_closed:
            self.is_closed = True
            await super().close(code, reason)

    def close_soon(self, code: int) -> None:
        self.in_background(self.close(code))

    def access_revoked(self, event: Event) -> None:
        if event["session"]:
            is_meant = event["session"] == self._session
        else:
            is_meant = event["player"] == self.player_id
        # By ages, since the system clock may have stepped since the socket opened.
        if is_meant and time.time() - event["at"] <= time.monotonic() - self._opened_at:
            self.close_soon(CLOSE_UNKNOWN_PLAYER)

    def identify(self) -> Player | None:
        """Look the player up. Call it through `in_database`."""
        player = player_of_session(self.scope["session"])
        self.player_id = player.pk if player else None
        return player

    @staticmethod
    def in_background(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """For sending from a loop over many sockets, since a client may have stopped reading."""
        task = asyncio.create_task(work)
        _tasks.add(task)
        task.add_done_callback(_tasks.discard)
        return task
