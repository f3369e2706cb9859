"""Reading games."""

from django.db.models import Count, F, QuerySet
from django.utils import timezone

from games.engine.values import Status, Termination
from games.play.models import Game, Seat
from games.players.models import Player
from games.prepared import Select

_A_MOVE = Select(Seat.objects.filter(game__moves__seat=F("number")).values("pk"), "player", limit=1)


def unfinished_like(game: Game, player: Player) -> Game | None:
    """A family game is never swapped for one that is not."""
    games = _on_same_puzzle(game, player).filter(status=Status.PLAYING, home="")
    games = (games.filter(family=True) if game.family else games).order_by("-changed_at")
    return next((each for each in games if each.puzzle_key == game.puzzle_key), None)


def has_made_par(player: Player, game: Game) -> bool:
    solved = _on_same_puzzle(game, player).filter(reason=Termination.REACHED_TARGET)
    return solved.alias(steps=Count("moves")).filter(steps__lte=game.par).exists()


def _on_same_puzzle(game: Game, player: Player) -> QuerySet[Game]:
    own = Game.objects.filter(seats__player=player, language=game.language)
    return own.filter(mode=game.mode, start=game.start, target=game.target, stretch=game.stretch)


def is_newcomer(player: Player | None) -> bool:
    """Whether they have yet to make a move in any game."""
    return not (player and _A_MOVE.rows(player.pk))


def seat_of(game_id: str, player_id: int | None) -> int | None:
    """Without loading the game, since any number of watchers may ask."""
    seats = Seat.objects.filter(game=game_id, player=player_id)
    return seats.values_list("number", flat=True).first() if player_id else None


def due_games() -> list[str]:
    return _first_due("due_at")


def games_awaiting_bots() -> list[str]:
    return _first_due("bot_at")


def _first_due(field: str) -> list[str]:
    due = Game.objects.filter(**{f"{field}__lte": timezone.now()}).order_by(field)
    return list(due.values_list("pk", flat=True)[:100])
