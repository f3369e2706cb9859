"""Whether anyone is there to play, so that pages need not point to an empty lobby."""

from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Exists, Subquery
from django.http import HttpRequest

from games.engine.modes import QUICK_MATCH_MODES
from games.engine.position import Mode
from games.lobby.selectors import games_under_way, open_games
from games.lobby.services import live_tickets
from games.players.models import Player
from games.ratings.selectors import ranked

_FRESH_SECONDS = 2


class Activity(NamedTuple):
    in_lobby: bool = False
    on_leaderboard: bool = False
    waiting: tuple[int | None, ...] = ()
    """For each mode of quick match, the id of a player who waits for it."""

    def sought_by_others(self, player: Player | None) -> list[Mode]:
        """A player who leaves the queue for the home page is still in it as that is drawn."""
        modes = zip(QUICK_MATCH_MODES.values(), self.waiting, strict=False)
        return [mode for mode, waiter in modes if waiter not in (None, player and player.pk)]


def current_activity() -> Activity:
    """One query, or none if this process has asked lately."""
    if cache.add("activity_is_fresh", True, _FRESH_SECONDS):
        cache.set("activity", _read(), timeout=None)
    return _last_read()


def activity_context(request: HttpRequest) -> dict[str, Any]:
    """Gives templates `activity` as the home page last read it, which costs them no query."""
    return {"activity": _last_read()}


def _last_read() -> Activity:
    return cache.get("activity") or Activity()


def _read() -> Activity:
    waiters = live_tickets().values("player")
    columns = [Exists(open_games()), Exists(games_under_way()), Exists(ranked())]
    waiting = [Subquery(waiters.filter(mode=key)[:1]) for key in QUICK_MATCH_MODES]
    # Any row will do to select them from, and a site with no player has no activity.
    if not (row := Player.objects.values_list(*columns, *waiting).first()):
        return Activity()
    return Activity(in_lobby=row[0] or row[1], on_leaderboard=row[2], waiting=row[3:])
