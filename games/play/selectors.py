"""Reading games."""

from collections.abc import Collection

from django.db.models import Count, QuerySet
from django.utils import timezone

from games.engine.modes import ONE_PLAYER_MODES
from games.engine.values import Status, Termination
from games.play.models import Game, Seat
from games.players.models import Player
from games.prepared import Select

_SEAT_NUMBER = Select(Seat.objects.values("number"), "game", "player")
_DUE = Select(Game.objects.order_by("due_at").values("pk"), "due_at__lte", limit=100)
_AWAITING_BOTS = Select(Game.objects.order_by("bot_at").values("pk"), "bot_at__lte", limit=100)


def unfinished_like(game: Game, player: Player) -> Game | None:
    """A family game is never swapped for one that is not."""
    games = _on_same_puzzle(game, player).filter(status=Status.PLAYING, day=None)
    return (games.filter(family=True) if game.family else games).order_by("changed_at").last()


def has_made_par(player: Player, game: Game) -> bool:
    solved = _on_same_puzzle(game, player).filter(reason=Termination.REACHED_TARGET)
    return solved.alias(steps=Count("moves")).filter(steps__lte=game.par).exists()


def _on_same_puzzle(game: Game, player: Player) -> QuerySet[Game]:
    own = Game.objects.filter(seats__player=player)
    return own.filter(mode=game.mode, start=game.start, target=game.target)


def pairs_solved_alone(player: Player | None) -> set[tuple[str, str]]:
    if player is None:
        return set()
    solved = player.seats.filter(
        game__mode__in=ONE_PLAYER_MODES, game__reason=Termination.REACHED_TARGET
    )
    return set(solved.values_list("game__start", "game__target"))


def seat_of(game_id: str, player_id: int | None) -> int | None:
    """Without loading the game, since any number of watchers may ask."""
    rows = _SEAT_NUMBER.rows(game_id, player_id) if player_id else []
    return next((number for [number] in rows), None)


def versions(game_ids: Collection[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "version"))


def due_games() -> list[str]:
    return [pk for [pk] in _DUE.rows(timezone.now())]


def games_awaiting_bots() -> list[str]:
    return [pk for [pk] in _AWAITING_BOTS.rows(timezone.now())]
