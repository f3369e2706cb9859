"""Whether anyone is there to play, so that pages need not point to an empty lobby."""

from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Exists, Subquery
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.engine.modes import QUICK_MATCH_MODES
from games.lobby.selectors import Search, games_under_way, open_games
from games.lobby.services import live_tickets
from games.play.own_language import own_language
from games.players.models import Player
from games.ratings.selectors import ranked

_FRESH_SECONDS = 2


class Activity(NamedTuple):
    game_under_way: bool = False
    inviter: int | None = None
    """The id of a player whose public game waits for someone to join it."""
    on_leaderboard: bool = False
    waiting: tuple[int | None, ...] = ()
    """For each mode of quick match, the id of a player who waits for it."""

    @property
    def in_lobby(self) -> bool:
        return self.game_under_way or self.inviter is not None

    def sought_by_others(self, player: Player | None) -> list[Search]:
        """A player who leaves the queue for the home page is still in it as that is drawn."""
        modes = zip(QUICK_MATCH_MODES.values(), self.waiting, strict=False)
        return [
            Search(mode) for mode, waiter in modes if waiter not in (None, player and player.pk)
        ]


def current_activity(language: str) -> Activity:
    """One query, or none if this process has asked lately."""
    if cache.add(f"activity_is_fresh.{language}", True, _FRESH_SECONDS):
        cache.set(f"activity.{language}", _read(language), timeout=None)
    return cache.get(f"activity.{language}") or Activity()


def activity_context(request: HttpRequest) -> dict[str, Any]:
    return {"activity": SimpleLazyObject(lambda: current_activity(own_language(request)))}


def _read(language: str) -> Activity:
    waiters = live_tickets().filter(language=language).values("player")
    inviter = Subquery(open_games(language).values("seats__player")[:1])
    columns = [Exists(games_under_way(language)), inviter, Exists(ranked())]
    waiting = [Subquery(waiters.filter(mode=key)[:1]) for key in QUICK_MATCH_MODES]
    # Any row will do to select them from, and a site with no player has no activity.
    if not (row := Player.objects.values_list(*columns, *waiting).first()):
        return Activity()
    return Activity(row[0], row[1], row[2], waiting=row[3:])
