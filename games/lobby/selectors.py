"""Who and what the lobby shows."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import (
    Exists,
    Max,
    Min,
    OuterRef,
    Prefetch,
    QuerySet,
    prefetch_related_objects,
)
from django.utils import timezone

from games.engine.modes import QUICK_MATCH_MODES
from games.engine.position import Mode
from games.engine.values import Status
from games.lobby.services import live_tickets
from games.play.models import Game, Seat
from games.players.models import Player

_MOST_LISTED = 20
_STILL_LIVELY = timedelta(minutes=10)


class Search(NamedTuple):
    """A mode in which someone waits for a quick match."""

    mode: Mode
    only_seeker: int | None = None
    """Their id, if nobody else waits for it: their own page leaves it out."""


class Listing(NamedTuple):
    sought: list[Search]
    open: list[Game]
    under_way: list[Game]

    def games_of(self, player: Player | None) -> list[Game]:
        games = [*self.open, *self.under_way] if player else []
        return [game for game in games if any(seat.player == player for seat in game.seats.all())]


def listing(language: str, viewer: Player | None = None) -> Listing:
    """A viewer who has left the queue for the lobby is still in it as that is drawn."""
    tickets = live_tickets().filter(language=language).exclude(player=viewer).values_list("mode")
    waiters = tickets.annotate(Min("player"), Max("player"))
    sought = {key: first if first == last else None for key, first, last in waiters}
    # By age, so that a move changes neither the list nor its order.
    waiting, playing = (
        list(games.order_by("-created_at")[:_MOST_LISTED])
        for games in (open_games(language), games_under_way(language))
    )
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    prefetch_related_objects([*waiting, *playing], seats)
    modes = [Search(mode, sought[key]) for key, mode in QUICK_MATCH_MODES.items() if key in sought]
    return Listing(modes, waiting, playing)


def open_games(language: str) -> QuerySet[Game]:
    """Invitations to anyone, whose makers are there to play."""
    # Not a join, which SQLite would begin from every seat with that presence.
    maker_is_there = Exists(Seat.objects.filter(game=OuterRef("pk"), presence=Seat.Presence.HERE))
    return _public_games(language).filter(maker_is_there, status=Status.WAITING)


def games_under_way(language: str) -> QuerySet[Game]:
    lately = timezone.now() - _STILL_LIVELY
    return _public_games(language).filter(status=Status.PLAYING, changed_at__gte=lately)


def _public_games(language: str) -> QuerySet[Game]:
    banned = Seat.objects.filter(game=OuterRef("pk"), player__is_active=False, player__bot="")
    return Game.objects.filter(public=True, language=language).exclude(Exists(banned))
