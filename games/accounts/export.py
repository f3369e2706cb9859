"""Everything that the site holds about a player, for them to download."""

import json
from collections.abc import Iterator
from textwrap import indent
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F

from games.curation.models import Suggestion
from games.engine.modes import MODES
from games.engine.values import Status
from games.notifications.subscriptions import subscriptions_data
from games.play.models import Seat
from games.players.models import Player
from games.practice.selectors import all_progress, practice_data
from games.puzzles.own_packs import packs_data
from games.ratings.selectors import ratings_of
from games.rooms.player_data import rooms_data

_GAMES_A_PART = 25
_ABOUT = (
    "username",
    "name",
    "face",
    "email",
    "unconfirmed_email",
    "date_joined",
    "last_login",
    "word_language",
)
_TERMS = (
    *("id", "mode", "language", "status", "winner", "reason"),
    *("day", "public", "family", "rated", "created_at"),
)


def stream_player_data(player: Player) -> Iterator[str]:
    """One JSON object. The games come last, a few at a time, since there may be thousands."""
    yield _as_json(_all_but_games(player)).removesuffix("\n}") + ',\n  "games": ['
    ids = list(player.seats.order_by("game__created_at").values_list("pk", flat=True))
    seats = player.seats.select_related("game").order_by("game__created_at")
    seats, comma = seats.prefetch_related("game__moves", "game__seats__player"), ""
    for first in range(0, len(ids), _GAMES_A_PART):
        if some := [
            _game(seat) for seat in seats.filter(pk__in=ids[first : first + _GAMES_A_PART])
        ]:
            yield comma + indent(_as_json(some)[1:-2], "  ")
            comma = ","
    yield "\n  ]\n}\n"


def _as_json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, indent=2, ensure_ascii=False)


def _all_but_games(player: Player) -> dict[str, Any]:
    attempts = player.attempts.order_by("puzzle__date").values(
        "game",
        "scored",
        "ended_at",
        "over_par",
        "hints",
        "in_streak",
        day=F("puzzle__date"),
        language=F("puzzle__language"),
    )
    suggested = Suggestion.objects.filter(players=player).values_list("word", flat=True)
    return {
        "player": {field: getattr(player, field) for field in _ABOUT},
        "ratings": [
            {"mode": rating.mode, "rating": rating.value, "games": rating.games}
            for rating in ratings_of(player)
        ],
        "daily_attempts": list(attempts),
        "practice": list(map(practice_data, all_progress(player))),
        "rooms": rooms_data(player),
        "packs": packs_data(player),
        "push_subscriptions": subscriptions_data(player),
        "suggested_words": list(suggested),
    }


def _game(seat: Seat) -> dict[str, Any]:
    """The download must not show what a Race hides: its words early, or the other ladder."""
    game = seat.game
    secret = MODES[game.mode].starts_together and game.status == Status.WAITING
    return {
        **{field: getattr(game, field) for field in _TERMS},
        "puzzle": None if secret else {"start": game.start, "target": game.target, "par": game.par},
        "your_seat": seat.number,
        "your_undos": (game.undos or []).count(seat.number),
        "your_rating": seat.rating,
        "you_left_at": seat.left_at,
        "your_hints": [  # without their words, which a second asking reveals
            {"after": hint["top"]} for hint in game.hints if hint["seat"] == seat.number
        ],
        "players": [{"seat": each.number, "name": str(each.player)} for each in game.seats.all()],
        "moves": [
            {"seat": move.seat, "word": move.word, "played_at": move.played_at}
            for move in game.moves.all()
            if move.seat == seat.number or game.status == Status.OVER
        ],
    }
