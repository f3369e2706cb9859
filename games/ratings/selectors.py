"""Reading ratings."""

from collections import defaultdict
from datetime import datetime

from django.db.models import QuerySet

from games.players.models import Player
from games.ratings.models import Rating

_LEADERS = 20
_CHARTED_GAMES = 1000


def ratings_of(player: Player) -> list[Rating]:
    return list(player.ratings.order_by("mode"))


def standing_of(player: Player, mode: str) -> tuple[int, bool]:
    """The player's rating, a newcomer's if they have none, and whether it is provisional."""
    rating = player.ratings.filter(mode=mode).first() or Rating()
    return rating.value, rating.provisional


def history_of(player: Player) -> dict[str, list[tuple[datetime, int]]]:
    """The rating after each of the latest rated games, by mode and oldest first."""
    seats = player.seats.filter(rating_change__isnull=False).order_by("-pk")[:_CHARTED_GAMES]
    history = defaultdict(list)
    for mode, at, rating in sorted(seats.values_list("game__mode", "game__changed_at", "rating")):
        history[mode].append((at, rating or 0))
    return dict(history)


def ranked() -> QuerySet[Rating]:
    return Rating.objects.filter(player__is_active=True)


def leaders(mode: str) -> list[Rating]:
    """The highest established ratings, and after them provisional ones."""
    ratings = ranked().filter(mode=mode).select_related("player")
    return list(ratings.order_by("provisional", "-mu")[:_LEADERS])
