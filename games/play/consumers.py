"""A game's websocket: commands in, results and states out. It holds no rules."""

from functools import partial
from typing import Any

from games.engine.refusals import Code, Refusal
from games.play import broadcast, selectors, services
from games.play.messages import Request, Unreadable, parse
from games.play.models import is_game_id
from games.play.states import Snapshot
from games.realtime.consumers import CLOSE_NOT_FOUND, CLOSE_UNAVAILABLE, PlayerConsumer
from games.realtime.database import in_database
from games.realtime.fanout import Event
from games.realtime.group_commit import group_commit
from games.realtime.throttling import CommandLimit
from games.web.errors import DATABASE_AWAY, UNAVAILABLE


class GameConsumer(PlayerConsumer):
    def __init__(self) -> None:
        super().__init__()
        self.seat: int | None = None
        self.attended_seat: int | None = None
        """The id of the seat whose player is present through this socket."""
        self.version = 0
        self._unsent: Snapshot | None = None
        self._limit = CommandLimit()

    async def connect(self) -> None:
        self.game_id: str = self.scope["url_route"]["kwargs"]["game_id"]
        await self.accept()
        if is_game_id(self.game_id):
            # Before the first read, so that no change falls between.
            self.join(broadcast.group_of(self.game_id))
        try:
            snapshot = await in_database(self._open)
        except Refusal:
            await self.close(CLOSE_NOT_FOUND)
        except DATABASE_AWAY:
            await self.close(CLOSE_UNAVAILABLE)
        else:
            self._show(snapshot)
            await self._send_state()

    async def receive_json(self, content: object) -> None:
        try:
            result = await self._carry_out(parse(content))
        except Unreadable as unreadable:
            result = _refused(unreadable.command_id, unreadable)
        await self.send_json(result)
        await self._send_state()

    async def disconnect(self, code: int) -> None:
        self.attended_seat = self._unsent = None

    def game_changed(self, event: Event) -> None:
        self._show(Snapshot(**event["snapshot"]))

    def _show(self, snapshot: Snapshot) -> None:
        """Send this state as soon as the socket is free, unless a newer one overtakes it."""
        if snapshot.version > self.version:
            if self._unsent is None:
                self.in_background(self._send_state_when_free())
            self.version, self._unsent = snapshot.version, snapshot

    async def _send_state_when_free(self) -> None:
        async with self.send_lock:
            await self._send_state()

    async def _send_state(self) -> None:
        if snapshot := self._unsent:
            self._unsent = None
            # A seat, once known, is kept: signing in changes the player in it.
            self.seat = self.seat or snapshot.seat_of(self.player_id)
            self.player_id = snapshot.player_in(self.seat) or self.player_id
            if snapshot.is_for_two:
                self.attended_seat = snapshot.id_of(self.seat)
            await self.send(snapshot.text_for(self.seat))

    async def _carry_out(self, request: Request) -> dict[str, Any]:
        try:
            self._limit.spend()
            result = await group_commit.run(partial(self._run, request))
        except Refusal as refusal:
            return _refused(request.id, refusal)
        except DATABASE_AWAY:
            return _refused(request.id, Refusal(Code.UNAVAILABLE, UNAVAILABLE))
        return {"type": "result", "id": request.id, "ok": True, **result}

    def _open(self) -> Snapshot:
        self.identify()
        return broadcast.read_snapshot(self.game_id)

    def _run(self, request: Request) -> dict[str, Any]:
        # The player may have joined through another process, whose news is still on its way.
        seat = self.seat or selectors.seat_of(self.game_id, self.player_id)
        if seat is None:
            raise Refusal(Code.NOT_A_PLAYER, "You are watching this game.")
        return services.run_command(self.game_id, seat, request.id, request.command)


def _refused(command_id: str | None, refusal: Refusal) -> dict[str, Any]:
    reason = {"code": refusal.code, "message": refusal.message}
    return {"type": "result", "id": command_id, "ok": False, **reason}
