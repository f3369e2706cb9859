"""A game's websocket: commands in, results and states out. It holds no rules."""

import asyncio
import json
from functools import partial
from typing import Any

from games.engine.refusals import Code, Refusal
from games.play import selectors, services
from games.play.live.hub import hub, read_snapshot
from games.play.live.sockets import CLOSE_NOT_FOUND, CLOSE_UNAVAILABLE, PlayerSocket
from games.play.messages import Ping, Request, Unreadable, parse
from games.play.states import Snapshot
from games.realtime.database import in_database
from games.realtime.group_commit import commits
from games.realtime.throttling import CommandLimit
from games.web.errors import DATABASE_AWAY, UNAVAILABLE


class GameConsumer(PlayerSocket):
    def __init__(self) -> None:
        super().__init__()
        self.game_id = ""
        self.seat: int | None = None
        self.attended_seat: int | None = None
        self.version = 0
        self._latest: Snapshot | None = None
        self._sender: asyncio.Task[None] | None = None
        self._limit = CommandLimit()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.game_id = scope["url_route"]["kwargs"]["game_id"]
        try:
            await super().__call__(scope, receive, send)
        finally:
            hub.discard(self.game_id, self)

    async def connect(self) -> None:
        await self.accept()
        hub.add(self.game_id, self)  # before the first read, so that no change falls between
        try:
            snapshot = await in_database(self._open)
        except Refusal:
            await self.close(CLOSE_NOT_FOUND)
        except DATABASE_AWAY:
            await self.close(CLOSE_UNAVAILABLE)
        else:
            self.show(snapshot)
            await self._send_state()

    async def answer(self, text: str | None) -> None:
        try:
            request = parse(text)
        except Unreadable as unreadable:
            reply = _refused(unreadable.command_id, unreadable)
        else:
            reply = (
                {"type": "pong"} if isinstance(request, Ping) else await self._carry_out(request)
            )
        await self.send(json.dumps(reply))
        await self._send_state()

    def show(self, snapshot: Snapshot) -> None:
        """Send this state as soon as the socket is free, unless a newer one overtakes it."""
        if snapshot.version > self.version:
            if self._latest is None:
                self._sender = asyncio.create_task(self._send_state_when_free())
            self.version, self._latest = snapshot.version, snapshot

    async def _send_state_when_free(self) -> None:
        async with self.floor:
            await self._send_state()

    async def _send_state(self) -> None:
        if snapshot := self._latest:
            self._latest = None
            # A seat, once known, is kept: signing in changes the player in it.
            self.seat = self.seat or snapshot.seat_of(self.player_id)
            self.player_id = snapshot.player_in(self.seat) or self.player_id
            if snapshot.is_for_two:
                self.attended_seat = snapshot.id_of(self.seat)
            await self.send(snapshot.text_for(self.seat))

    async def _carry_out(self, request: Request) -> dict[str, Any]:
        try:
            self._limit.spend()
            result = await commits.run(partial(self._run, request))
        except Refusal as refusal:
            return _refused(request.id, refusal)
        except DATABASE_AWAY:
            return _refused(request.id, Refusal(Code.UNAVAILABLE, UNAVAILABLE))
        return {"type": "result", "id": request.id, "ok": True, **result}

    def _open(self) -> Snapshot:
        self.identify()
        return read_snapshot(self.game_id)

    def _run(self, request: Request) -> dict[str, Any]:
        # The player may have joined through another process, whose news is still on its way.
        seat = self.seat or selectors.seat_of(self.game_id, self.player_id)
        if seat is None:
            raise Refusal(Code.NOT_A_PLAYER, "You are watching this game.")
        return services.run_command(self.game_id, seat, request.id, request.command)


def _refused(command_id: str | None, refusal: Refusal) -> dict[str, Any]:
    reason = {"code": refusal.code, "message": refusal.message}
    return {"type": "result", "id": command_id, "ok": False, **reason}
