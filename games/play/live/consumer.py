"""A game's websocket: commands in, results and states out. It holds no rules."""

import asyncio
import json
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from games.engine.refusals import Code, Refusal
from games.play import services
from games.play.live.database import in_database
from games.play.live.hub import hub, read_snapshot
from games.play.live.messages import MAX_MESSAGE_BYTES, Ping, Request, Unreadable, parse
from games.play.states import Snapshot
from games.players.identity import player_of_session
from games.web.errors import DATABASE_AWAY, UNAVAILABLE
from games.web.limits import CommandLimit

CLOSE_NOT_FOUND = 4404
CLOSE_TOO_LARGE = 4413
CLOSE_UNAVAILABLE = 4503


class GameConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]  # Channels is untyped
    channel_layer_alias = None  # the hub listens for the whole process

    def __init__(self) -> None:
        super().__init__()
        self.game_id = ""
        self.player_id: int | None = None
        self.seat: int | None = None
        self.attended_seat: int | None = None
        self.version = 0
        self._latest: Snapshot | None = None
        self._sender: asyncio.Task[None] | None = None
        # Held while a message is handled, so that a result goes out before the state it caused.
        self._floor = asyncio.Lock()
        self._limit = CommandLimit()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.game_id = scope["url_route"]["kwargs"]["game_id"]
        # Before the first read, so that no change can fall between the two.
        hub.add(self.game_id, self)
        try:
            await super().__call__(scope, receive, send)
        finally:
            hub.discard(self.game_id, self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """As Channels' own, without its trip to the database thread for every message."""
        async with self._floor:
            await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        try:
            self.player_id, snapshot = await in_database(self._identify)
        except Refusal:
            await self.close(CLOSE_NOT_FOUND)
        except DATABASE_AWAY:
            await self.close(CLOSE_UNAVAILABLE)
        else:
            self.show(snapshot)
            await self._send_state()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if len(bytes_data or (text_data or "").encode()) > MAX_MESSAGE_BYTES:
            await self.close(CLOSE_TOO_LARGE)
            return
        try:
            request = parse(text_data)
        except Unreadable as unreadable:
            reply = _refused(unreadable.command_id, unreadable)
        else:
            reply = {"type": "pong"} if isinstance(request, Ping) else await self._answer(request)
        await self.send(json.dumps(reply))
        await self._send_state()

    def show(self, snapshot: Snapshot) -> None:
        """Send this state as soon as the socket is free, unless a newer one overtakes it."""
        if snapshot.version > self.version:
            self.version, self._latest = snapshot.version, snapshot
            self._sender = asyncio.create_task(self._send_state_when_free())

    async def _send_state_when_free(self) -> None:
        async with self._floor:
            await self._send_state()

    async def _send_state(self) -> None:
        if snapshot := self._latest:
            self._latest = None
            # A seat, once known, is kept: signing in changes the player in it.
            self.seat = self.seat or snapshot.seat_of(self.player_id)
            if snapshot.is_for_two:
                self.attended_seat = snapshot.id_of(self.seat)
            await self.send(snapshot.text_for(self.seat))

    async def _answer(self, request: Request) -> dict[str, Any]:
        try:
            self._limit.spend()
            result = await in_database(self._run, request)
        except Refusal as refusal:
            return _refused(request.id, refusal)
        except DATABASE_AWAY:
            return _refused(request.id, Refusal(Code.UNAVAILABLE, UNAVAILABLE))
        return {"type": "result", "id": request.id, "ok": True, **result}

    def _identify(self) -> tuple[int | None, Snapshot]:
        player = player_of_session(self.scope["cookies"].get(settings.SESSION_COOKIE_NAME))
        return player.pk if player else None, read_snapshot(self.game_id)

    def _run(self, request: Request) -> dict[str, Any]:
        # The player may have joined through another process, whose news is still on its way.
        seat = self.seat or read_snapshot(self.game_id).seat_of(self.player_id)
        if seat is None:
            raise Refusal(Code.NOT_A_PLAYER, "You are watching this game.")
        return services.run_command(self.game_id, seat, request.id, request.command)


def _refused(command_id: str | None, refusal: Refusal) -> dict[str, Any]:
    reason = {"code": refusal.code, "message": refusal.message}
    return {"type": "result", "id": command_id, "ok": False, **reason}
