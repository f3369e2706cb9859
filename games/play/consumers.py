"""A game's websocket: commands in, results and states out. It holds no rules."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.refusals import Refusal
from games.play import broadcast, selectors
from games.play.commands import CommandConsumer
from games.play.messages import Request
from games.play.models import is_game_id
from games.play.presence import Place
from games.play.refusals import NotAPlayer
from games.play.signals import connection_lost
from games.play.states import Snapshot
from games.realtime.database import in_database
from games.web.errors import DATABASE_AWAY

_CLOSE_ABNORMAL = 1006  # the connection ended with no closing handshake
_LONGEST_DEAD = timedelta(minutes=1)  # the server's pings find a dead connection sooner than this


class GameConsumer(CommandConsumer[Snapshot]):
    feed_class = broadcast.GameFeed

    def __init__(self) -> None:
        super().__init__()
        self.seat: int | None = None
        self.attended_seat: int | None = None
        """The id of the seat whose player is present through this socket."""
        self._connected_at = timezone.now()

    @property
    def game_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["game_id"])

    def feed_key(self) -> str | None:
        return self.game_id if is_game_id(self.game_id) else None

    def identify_and_read(self) -> Snapshot:
        return broadcast.first_snapshot(self.game_id, self.identify())

    def is_in_a_hurry(self, value: Snapshot) -> bool:
        return bool(self.seat or value.seat_of(self.player_id))

    async def send_value(self, value: Snapshot) -> None:
        # A seat, once known, is kept: signing in changes the player in it.
        self.seat = self.seat or value.seat_of(self.player_id)
        self.player_id = value.player_in(self.seat) or self.player_id
        if value.is_for_two:
            self.attended_seat = value.id_of(self.seat)
        await self.send(value.text_for(self.seat, self.locale))

    async def place_of(self, request: Request) -> Place:
        return self.game_id, self.seat or await in_database(self._find_seat)

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        if code == _CLOSE_ABNORMAL and self.attended_seat:
            self.in_background(self._announce_loss())

    def _find_seat(self) -> int:
        """The player may have joined through another process, whose news is still on its way."""
        if seat := selectors.seat_of(self.game_id, self.player_id):
            return seat
        raise NotAPlayer(_("You are watching this game."))

    async def _announce_loss(self) -> None:
        since = max(self._connected_at, timezone.now() - _LONGEST_DEAD)
        loss = {"game_id": self.game_id, "seat": self.seat, "since": since}
        with suppress(Refusal, *DATABASE_AWAY):
            await in_database(lambda: connection_lost.send(GameConsumer, **loss))
