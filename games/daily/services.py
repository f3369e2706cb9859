"""Beginning, scoring and handing over attempts."""

import datetime as dt

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games import prepared
from games.daily import days
from games.daily.models import Attempt, route_digest
from games.engine.modes import MODES
from games.engine.values import Termination
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.services import create_game
from games.players.locks import locked_player
from games.players.models import Player
from games.puzzles.models import Puzzle
from games.web.refusals import Stale

# With `scored` as a parameter, SQLite would pass over its unique index and read the whole day.
_SCORED = prepared.Select(
    Attempt.objects.filter(scored=True).select_related("puzzle"),
    *("player", "puzzle__date", "puzzle__language"),
)
# Attempts begin together, and a curator who would replace their puzzle waits for them.
_HELD_PUZZLE = prepared.Select(Puzzle.objects.all(), "date", "language", share=True)


def scored_attempt(player: Player | None, day: dt.date, language: str) -> Attempt | None:
    if player is None:
        return None
    rows = _SCORED.rows(player.pk, day, language)
    if attempt := prepared.instance(Attempt, rows[0]) if rows else None:
        attempt.puzzle = prepared.joined(Puzzle, rows[0])
    return attempt


def unscored_games(player: Player) -> QuerySet[Game]:
    """The attempts that signing in has set aside. A day's page shows only the scored one."""
    return Game.objects.filter(attempt__player=player, attempt__scored=False)


def ensure_attempt(
    player: Player, day: dt.date, language: str, seen: tuple[str, str] | None = None
) -> LoadedGame:
    """Its game. Raises Refusal, and leaves the day unplayed, if its pair is not the one `seen`."""
    while True:
        days.puzzle_of(day, language)  # picked, if need be, before anything is locked
        if loaded := _find_or_begin(player, day, language, seen):
            return loaded


def _find_or_begin(
    player: Player, day: dt.date, language: str, seen: tuple[str, str] | None
) -> LoadedGame | None:
    """None if a curator has just taken the day's puzzle away."""
    with locked_player(player):
        if attempt := scored_attempt(player, day, language):
            return LoadedGame.read(attempt.game_id)
        puzzle = _HELD_PUZZLE.first(day, language)
        if puzzle is None:
            return None
        if seen not in (None, puzzle.pair):
            raise Stale(_("This day's puzzle has been replaced by %(pair)s.") % {"pair": puzzle})
        home = days.path_of(day, language)
        game = Game.of(MODES["solo"], puzzle.solved(), day=day, home=home, secret_through=day)
        loaded = create_game(game, [Seat(number=1, player=player)])
        prepared.create(Attempt(puzzle=puzzle, player=player, game=loaded.game))
        return loaded


def record_result(loaded: LoadedGame, **_: object) -> None:
    game, position = loaded.game, loaded.position
    if game.day is None:
        return
    # All of the player's attempts at that day, since which one is scored may change.
    alike = Attempt.objects.filter(player=loaded.seats[1].player_id, game__day=game.day)
    locked = alike.select_for_update(of=["self"]).order_by("pk")
    [attempt] = [each for each in locked if each.game_id == game.pk]
    attempt.ended_at, attempt.hints = game.changed_at, len(position.hints)
    if game.reason == Termination.REACHED_TARGET:
        attempt.over_par = max(0, len(position.moves) - game.par)
        attempt.route = route_digest([move.word for move in position.moves])
        attempt.in_streak = (
            timezone.localdate(game.begun_at) == game.day
            and timezone.localdate(game.changed_at) <= game.day + days.ONE_DAY
        )
    attempt.save()
    if not attempt.scored:
        _choose_scored(attempt.player_id, attempt.puzzle_id)


@transaction.atomic
def hand_over_attempts(guest: Player, account: Player) -> None:
    shared = guest.attempts.filter(puzzle__in=account.attempts.values("puzzle"))
    puzzle_ids = set(shared.values_list("puzzle", flat=True))
    guest.attempts.filter(puzzle__in=puzzle_ids).update(scored=False)
    guest.attempts.update(player=account)
    for puzzle_id in puzzle_ids:
        _choose_scored(account.pk, puzzle_id)


def _choose_scored(player_id: int, puzzle_id: int) -> None:
    """Of a player's attempts at one day: the first to end, or until then the latest in play."""
    attempts = Attempt.objects.filter(player=player_id, puzzle=puzzle_id)
    if attempts.finished().exists():  # a result that the account has been shown stands
        return
    chosen = attempts.exclude(ended_at=None).order_by("ended_at").first() or max(
        attempts.select_related("game"),
        key=lambda attempt: (attempt.game.begun_at is not None, attempt.game.changed_at),
    )
    attempts.update(scored=False)
    attempts.filter(pk=chosen.pk).update(scored=True)
