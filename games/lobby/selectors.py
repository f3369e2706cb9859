"""The public games that the lobby shows."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.engine.values import Status
from games.play.models import Game, Seat

_MOST_LISTED = 20
_STILL_LIVELY = timedelta(minutes=10)


class Listing(NamedTuple):
    open: list[Game]
    """Invitations to anyone, whose makers are there to play."""
    under_way: list[Game]


def public_games() -> Listing:
    games = (
        Game.objects.filter(public=True).prefetch_related("seats__player").order_by("-changed_at")
    )
    banned = Seat.objects.filter(game=OuterRef("pk"), player__is_active=False, player__bot="")
    games = games.exclude(Exists(banned))
    # Not a join, which SQLite would begin from every seat with that presence.
    maker_is_there = Exists(Seat.objects.filter(game=OuterRef("pk"), presence=Seat.Presence.HERE))
    lately = timezone.now() - _STILL_LIVELY
    return Listing(
        list(games.filter(maker_is_there, status=Status.WAITING)[:_MOST_LISTED]),
        list(games.filter(status=Status.PLAYING, changed_at__gte=lately)[:_MOST_LISTED]),
    )
