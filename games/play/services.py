"""Changing a game. Each change is one transaction, under the game's lock."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeAlias

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games import prepared
from games.engine import rules
from games.engine.commands import Abandon, AskHint, Command, Play
from games.engine.notes import Advice
from games.engine.position import Position
from games.engine.refusals import AgainstRules, Reason
from games.engine.values import Status, Termination, opponent
from games.play.hints import Advised, question_of
from games.play.leases import time_is_up
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Receipt, Seat
from games.play.refusals import GameFull, NotPlaying
from games.play.rematches import offer_rematch
from games.play.schemas import SeatRating
from games.play.signals import word_refused
from games.play.spoilers import check_may_be_led
from games.play.states import hint_for
from games.play.store import publish, seat_players, store, store_new_game
from games.play.wording import worded_hint
from games.players.models import Player
from games.web.refusals import NotAllowed
from games.words.wordlist import site_words


@dataclass(frozen=True)
class Cancel:
    """Unlike resigning, this cannot lose a game that began while the request was on its way."""


@dataclass(frozen=True)
class Rematch:
    ask_again: bool = False
    """Where both must be there at the start, return the other's offer rather than accept it.

    Presence lags by seconds, so only their answer shows that they have not just left.
    """


AnyCommand: TypeAlias = Command | Cancel | Rematch

_CODES_OF_A_WRONG_WORD = {
    "wrong_length",
    "not_one_letter",
    "not_a_word",
    "already_used",
    "not_the_clue",
}
_BOT_CLAIM = timedelta(seconds=5)  # far longer than a bot waits for a worker and thinks


@transaction.atomic(savepoint=False)
def create_game(game: Game, seats: list[Seat]) -> LoadedGame:
    """Store `game`, made by `Game.of`, with these unsaved seats."""
    return store_new_game(game, seats)


@transaction.atomic
def join_game(game_id: str, player: Player) -> LoadedGame:
    loaded = LoadedGame.lock(game_id)
    if loaded.game.reason == Termination.CANCELLED:
        raise NotPlaying(_("This invitation has been cancelled."))
    if loaded.viewer(player):
        return loaded
    if not loaded.free_seats:
        raise GameFull(_("This game is full. You can watch it."))
    return seat_players(loaded, [Seat(number=loaded.free_seats[0], player=player)])


def run_command(
    game_id: str,
    seat: int,
    command_id: str,
    command: AnyCommand,
    advised: Advised | None = None,
) -> dict[str, Any]:
    """Carry out a player's command at most once, and return what its result adds.

    A hint needs what was `advised` before the lock.
    """
    try:
        return _run_once(game_id, seat, command_id, command, advised)
    except AgainstRules as refusal:
        if isinstance(command, Play) and refusal.code in _CODES_OF_A_WRONG_WORD:
            word_refused.send(Game, game_id=game_id, command_id=command_id, move=command)
        raise


@transaction.atomic
def _run_once(
    game_id: str, seat: int, command_id: str, command: AnyCommand, advised: Advised | None
) -> dict[str, Any]:
    loaded = LoadedGame.lock(game_id)
    seat_id = loaded.seats[seat].pk
    # A refusal takes this back with the rest.
    if not prepared.insert_if_new(Receipt, seat=seat_id, command_id=command_id, result={}):
        return _worded(Receipt.objects.get(seat=seat_id, command_id=command_id).result, loaded)

    if isinstance(command, Rematch):
        offer_rematch(loaded, seat, ask_again=command.ask_again)
    elif (position := _judge(loaded, seat, command, advised)) != loaded.position:
        store(loaded, position)
    if not isinstance(command, AskHint):
        return {}
    result = {"hint": hint_for(loaded.position, seat)}
    Receipt.objects.filter(seat=seat_id, command_id=command_id).update(result=result)
    return _worded(result, loaded)


def claim_bot_turn(game_id: str) -> datetime | None:
    """Put a due turn off, so that one process alone thinks. Should it die, the turn comes again."""
    now = timezone.now()
    claim = now + _BOT_CLAIM
    return claim if Game.objects.filter(pk=game_id, bot_at__lte=now).update(bot_at=claim) else None


@transaction.atomic
def play_for_bot(game_id: str, claim: datetime, command: Command) -> None:
    """Make the bot's move, unless the game has moved on while it was thinking."""
    loaded = LoadedGame.lock(game_id)
    if loaded.bot_seat and loaded.game.bot_at == claim:
        store(loaded, _judge(loaded, loaded.bot_seat.number, command))


@transaction.atomic
def expire(game_id: str) -> None:
    """End a game whose clock or invitation has run out. Doing so twice is harmless."""
    loaded = LoadedGame.lock(game_id)
    if time_is_up(loaded.game.due_at):
        _time_out(loaded)


@transaction.atomic
def time_out(game_id: str) -> None:
    """End a game now, as its clock would. Doing so twice is harmless."""
    _time_out(LoadedGame.lock(game_id))


@transaction.atomic
def time_out_together(game_ids: Collection[str]) -> None:
    """In one commit. All are locked first, since ending one may lock what ranks after games."""
    for game_id in lock_open_games(game_ids):
        _time_out(LoadedGame.lock(game_id))


@transaction.atomic
def hand_over_seats(guest: Player, account: Player) -> None:
    """Give `account` the guest's seats, except in games between the two."""
    unfinished = _lock_unfinished(guest)
    guest.seats.exclude(game__seats__player=account).update(player=account)
    for game_id in unfinished:
        publish(LoadedGame.lock(game_id))


def lock_open_games(game_ids: Collection[str]) -> list[str]:
    """Those of them that are still open."""
    return _lock_open(Game.objects.filter(pk__in=game_ids))


def reseat(game_id: str, player: Player) -> None:
    """Give a locked game for one to another player."""
    Seat.objects.filter(game=game_id).update(player=player)
    publish(LoadedGame.lock(game_id))


def hand_over_finished(game_ids: Iterable[str], player: Player, heir: Player) -> None:
    player.seats.filter(game__in=game_ids, game__status=Status.OVER).update(player=heir)


def record_ratings(loaded: LoadedGame, ratings: Mapping[int, SeatRating]) -> None:
    """Store what a rated game has made of each seat's rating. Call it on `game_finished`."""
    for seat in sorted(loaded.seats.values(), key=lambda seat: seat.pk):  # as presence locks them
        rating = ratings[seat.number]
        seat.rating, seat.rating_change = rating["value"], rating["change"]
        seat.provisional = rating["provisional"]
        seat.save(update_fields=["rating", "provisional", "rating_change"])


def show_new_name(player: Player, **_: object) -> None:
    for game_id in _lock_unfinished(player):
        publish(LoadedGame.lock(game_id))


def _worded(result: dict[str, Any], loaded: LoadedGame) -> dict[str, Any]:
    return {"hint": worded_hint(result["hint"], loaded.game.target)} if result else {}


def _time_out(loaded: LoadedGame) -> None:
    position = loaded.position
    if position.status is Status.PLAYING:
        store(loaded, rules.end(position, position.mode.timeout(position)))
    elif position.status is Status.WAITING:
        store(loaded, rules.cancel(position))


def _judge(
    loaded: LoadedGame, seat: int, command: Command | Cancel, advised: Advised | None = None
) -> Position:
    position = loaded.position
    if isinstance(command, Cancel):
        if position.status is not Status.WAITING:
            raise NotAllowed(_("The invitation has been taken up already."))
        return rules.cancel(position)
    if position.started and time_is_up(loaded.game.due_at):
        raise NotPlaying(_("Time has run out."))
    if isinstance(command, Abandon) and loaded.game.rated and not position.outcome:
        raise NotAllowed(_("A rated game cannot be abandoned. Its clock will end it."))
    advice = _advice(loaded, seat, command, advised) if isinstance(command, AskHint) else None
    other = loaded.seats.get(opponent(seat))
    gone = other is not None and other.presence == Seat.Presence.GONE
    position = rules.apply(
        position,
        seat,
        command,
        site_words(position.language),
        opponent_gone=gone,
        adviser=lambda *_: advice,
    )
    return rules.decline_tie(position) if loaded.bot_seat else position


def _advice(
    loaded: LoadedGame, seat: int, command: AskHint, advised: Advised | None
) -> Advice | None:
    position = loaded.position
    rules.check_may_hint(position, seat, command.after)
    if advised is None or advised.question != question_of(position, seat):
        raise AgainstRules(Reason.STALE, top=position.ladder(seat)[-1])
    if advice := advised.advice:
        ladder = [*position.ladder(seat), *advice.onward]
        check_may_be_led(loaded.seats[seat].player, loaded.game, ladder)
    return advice


def _lock_unfinished(player: Player) -> list[str]:
    return _lock_open(Game.objects.filter(seats__player=player))


def _lock_open(games: QuerySet[Game]) -> list[str]:
    games = games.exclude(status=Status.OVER)
    return list(games.select_for_update(of=["self"]).order_by("pk").values_list("pk", flat=True))
