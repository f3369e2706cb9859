"""What every socket shares: whose it is, and being closed by a ban or sign-out."""

import asyncio
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone

from games.play.models import Revocation
from games.play.revocations import digest, recent_revocations
from games.players.identity import player_of_session
from games.players.models import Player
from games.realtime.database import in_database

CLOSE_BAD_REQUEST = 4400
CLOSE_UNKNOWN_PLAYER = 4401
CLOSE_NOT_FOUND = 4404
CLOSE_UNAVAILABLE = 4503

_open: set["PlayerSocket"] = set()


class PlayerSocket(AsyncWebsocketConsumer):  # type: ignore[misc]  # Channels is untyped
    def __init__(self) -> None:
        super().__init__()
        self.player_id: int | None = None
        # Held while a message is handled, so that nothing is sent ahead of its answer.
        self.floor = asyncio.Lock()
        self._opened_at = timezone.now()
        self._closed = False

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """As Channels' own, without its new task and its trip to the database for every message."""
        self.scope, self.base_send = scope, send
        self._session_key: str | None = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        self._session = digest(self._session_key)
        _open.add(self)
        try:
            while True:
                message = await receive()
                async with self.floor:
                    await getattr(self, get_handler_name(message))(message)
                await asyncio.sleep(0)  # other sockets have their turn, however much this one sent
        except StopConsumer:
            pass
        finally:
            _open.discard(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._closed:  # a client need not heed the close
            await self.answer(text_data)

    async def answer(self, text: str | None) -> None:
        """Handle a message, whose text is None if it was binary."""
        raise NotImplementedError

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        if not self._closed:
            self._closed = True
            await super().close(code, reason)

    def identify(self) -> Player | None:
        """Look the player up. Call it on the database's thread."""
        player = player_of_session(self._session_key)
        self.player_id = player.pk if player else None
        return player

    def is_revoked_by(self, revocation: Revocation) -> bool:
        if revocation.at < self._opened_at:
            return False
        if revocation.session:
            return revocation.session == self._session
        return revocation.player_id == self.player_id


async def close_revoked() -> None:
    revocations = await in_database(recent_revocations) if _open else []
    for socket in [s for revocation in revocations for s in _open if s.is_revoked_by(revocation)]:
        await socket.close(CLOSE_UNKNOWN_PLAYER)
