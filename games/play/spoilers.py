"""Who may be shown a ladder. Today's daily, rated games and rooms' rounds are kept unspoiled.

This prevents accidents. It does not try to stop someone who sets out to cheat.
"""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from games.engine.refusals import Code, Refusal
from games.engine.values import Status
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.signals import ladder_requested
from games.players.models import Player
from games.prepared import Select
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair

_TODAYS = "That is today's puzzle. Finish your attempt at it first."
_PAIR = Select(Puzzle.objects.values("start", "target"), "date")


def players_kept_from(pair: Pair, player_ids: Collection[int]) -> dict[int, str]:
    """Those who have yet to finish a climb between these words, each with what to tell them."""
    kept = kept_by_rounds(pair, player_ids)
    if is_todays(*pair):
        finished = _finished_todays().filter(player__in=player_ids).values_list("player", flat=True)
        kept |= dict.fromkeys(set(player_ids) - set(finished), _TODAYS)
    return kept


def kept_by_rounds(pair: Pair, player_ids: Collection[int]) -> dict[int, str]:
    answers: Any = ladder_requested.send(Game, pair=pair, player_ids=player_ids)
    return {player_id: why for _, kept in answers for player_id, why in kept.items()}


def viewers_kept_from_ladder(loaded: LoadedGame) -> Collection[int | None]:
    """The seats, and None for watchers."""
    game = loaded.game
    if game.day and game.day >= timezone.localdate():
        return [None]
    watchers = [None] if is_todays(game.start, game.target) else []
    # Until the game is over it has no ladder to show, so a move asks nothing about its players.
    if not loaded.position.outcome:
        return [*watchers, *loaded.seats]
    seats = {seat.player_id: number for number, seat in loaded.seats.items()}
    return [*watchers, *(seats[id_] for id_ in players_kept_from((game.start, game.target), seats))]


def admit_viewer(loaded: LoadedGame, player: Player | None) -> int | None:
    """Their seat, or None for a watcher. Raises Refusal if watching would spoil a round."""
    game, seat = loaded.game, loaded.viewer(player)
    if player and seat is None and not loaded.free_seats:
        _check_no_round_on(game, player)
    return seat


def check_may_solve(player: Player | None, start: str, target: str) -> None:
    if player and _in_rated_games(player).exists():
        raise Refusal(Code.SPOILER, "The solver is closed to you until your rated game is over.")
    check_may_see_ladder(player, start, target)


def check_may_see_ladder(player: Player | None, start: str, target: str) -> None:
    if player is None and is_todays(start, target):
        raise Refusal(Code.SPOILER, _TODAYS)
    if player and (why := players_kept_from((start, target), [player.pk]).get(player.pk)):
        raise Refusal(Code.SPOILER, why)


def check_may_hint(player: Player, game: Game) -> None:
    if game.day == timezone.localdate():
        return
    if is_todays(game.start, game.target) and not has_finished_todays(player):
        message = "These are the words of today's puzzle. Finish that first to get hints here."
        raise Refusal(Code.SPOILER, message)
    if not game.room:
        _check_no_round_on(game, player)


def check_may_set_puzzle(player: Player, start: str, target: str) -> None:
    """Giving up such a game would show the way to the target of their rated one."""
    if _in_rated_games(player).filter(game__target__in=[start, target]).exists():
        raise Refusal(Code.SPOILER, "That word is the target of your rated game. Finish it first.")


def is_todays(start: str, target: str) -> bool:
    """Either way round."""
    return any(set(pair) == {start, target} for pair in _PAIR.rows(timezone.localdate()))


def has_todays_words(game: Game) -> bool:
    return game.day == timezone.localdate() or is_todays(game.start, game.target)


def has_finished_todays(player: Player) -> bool:
    return _finished_todays().filter(player=player).exists()


def _check_no_round_on(game: Game, player: Player) -> None:
    if kept := kept_by_rounds((game.start, game.target), [player.pk]):
        raise Refusal(Code.SPOILER, kept[player.pk])


def _finished_todays() -> QuerySet[Seat]:
    return Seat.objects.filter(game__day=timezone.localdate(), game__status=Status.OVER)


def _in_rated_games(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(game__rated=True, game__status=Status.PLAYING)
