"""Who may be shown a shortest ladder. Today's daily and rated games are kept from being spoiled.

This prevents accidents. It does not try to stop someone who sets out to cheat.
"""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone

from games.engine.refusals import Code, Refusal
from games.engine.values import Status
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.players.models import Player
from games.puzzles.models import Puzzle


def viewers_kept_from_ladder(loaded: LoadedGame) -> Collection[int | None]:
    """The seats, and None for watchers. On today's words, one's attempt has to be over."""
    game = loaded.game
    if game.day and game.day >= timezone.localdate():
        return [None]
    if not _is_todays(game.start, game.target):
        return []
    # Until the game is over it has no ladder to show, so a move asks nothing about its players.
    seats, is_over = loaded.seats.items(), loaded.position.outcome
    return [None, *(n for n, seat in seats if not (is_over and has_finished_todays(seat.player)))]


def check_may_solve(player: Player | None, start: str, target: str) -> None:
    if player and _in_rated_games(player).exists():
        raise Refusal(Code.SPOILER, "The solver is closed to you until your rated game is over.")
    check_not_todays(player, start, target)


def check_not_todays(player: Player | None, start: str, target: str) -> None:
    if _is_todays(start, target) and not (player and has_finished_todays(player)):
        raise Refusal(Code.SPOILER, "That is today's puzzle. Finish your attempt at it first.")


def check_may_hint(player: Player, game: Game) -> None:
    is_attempt = game.day == timezone.localdate()
    if not is_attempt and _is_todays(game.start, game.target) and not has_finished_todays(player):
        message = "These are the words of today's puzzle. Finish that first to get hints here."
        raise Refusal(Code.SPOILER, message)


def check_may_set_puzzle(player: Player, start: str, target: str) -> None:
    """Giving up such a game would show the way to the target of their rated one."""
    if _in_rated_games(player).filter(game__target__in=[start, target]).exists():
        raise Refusal(Code.SPOILER, "That word is the target of your rated game. Finish it first.")


def _is_todays(start: str, target: str) -> bool:
    """Either way round."""
    pair = Puzzle.objects.filter(date=timezone.localdate()).values_list("start", "target").first()
    return pair is not None and set(pair) == {start, target}


def has_finished_todays(player: Player) -> bool:
    return player.seats.filter(game__day=timezone.localdate(), game__status=Status.OVER).exists()


def _in_rated_games(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(game__rated=True, game__status=Status.PLAYING)
