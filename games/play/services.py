"""The one write path. Every change to a game is one transaction here, under the game's lock."""

from dataclasses import asdict, replace
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.engine import rules
from games.engine.commands import AskHint, Command
from games.engine.modes import Mode
from games.engine.puzzles import SolvedPuzzle
from games.engine.refusals import Code, Refusal
from games.engine.values import Position, Status, Termination
from games.play.models import Game, Move, Receipt, Seat
from games.play.signals import game_changed, game_finished
from games.play.states import Snapshot, hint_for
from games.play.table import Table, position_of
from games.players.models import Player
from games.puzzles.wordlist import site_words

INVITATION_LIFE = timedelta(days=30)


@transaction.atomic
def create_game(
    maker: Player,
    mode: Mode,
    puzzle: SolvedPuzzle,
    *,
    seat: int = 1,
    hints: int | None = None,
    day: date | None = None,
) -> Table:
    game = Game.of(mode, puzzle, day=day)
    if hints is not None and mode.hint_limit is not None:
        game.hint_limit = hints
    game.save(force_insert=True)
    return _take_seat(Table(game, {}, position_of(game)), maker, seat)


@transaction.atomic
def join_game(game_id: str, player: Player) -> Table:
    table = Table.lock(game_id)
    if table.position.outcome and table.position.outcome.reason is Termination.CANCELLED:
        raise Refusal(Code.NOT_PLAYING, "This invitation has been cancelled.")
    if table.seat_of(player.pk):
        return table
    if not table.free_seats:
        raise Refusal(Code.GAME_FULL, "This game is full. You can watch it.")
    return _take_seat(table, player, table.free_seats[0])


@transaction.atomic
def run_command(game_id: str, seat: int, command_id: str, command: Command) -> dict[str, Any]:
    """Carry out a player's command at most once, and return what its result adds."""
    table = Table.lock(game_id)
    receipt = {"seat_id": table.seats[seat].pk, "command_id": command_id}
    for earlier in Receipt.objects.filter(**receipt).values_list("result", flat=True):
        return dict(earlier)

    position = rules.apply(table.position, seat, command, site_words())
    result = {"hint": hint_for(position, seat)} if isinstance(command, AskHint) else {}
    Receipt.objects.create(**receipt, result=result)
    if position != table.position:
        _store(table, position)
    return result


@transaction.atomic
def attend(game_id: str) -> None:
    """Do what has come due. Another process may have got there first, which is harmless."""
    table = Table.lock(game_id)
    if table.game.due_at and table.game.due_at <= timezone.now():
        _store(table, rules.cancel(table.position))


@transaction.atomic
def hand_over_seats(guest: Player, account: Player) -> None:
    """Give `account` the guest's seats, except in games between the two."""
    seats = guest.seats.exclude(game__seats__player=account)
    live = _lock_unfinished(guest)
    seats.update(player=account)
    _republish(live)


def show_new_name(player: Player, **_: object) -> None:
    _republish(_lock_unfinished(player))


def _lock_unfinished(player: Player) -> list[str]:
    games = Game.objects.filter(seats__player=player).exclude(status=Status.OVER)
    return list(games.select_for_update(of=["self"]).order_by("pk").values_list("pk", flat=True))


def _republish(game_ids: list[str]) -> None:
    for table in map(Table.lock, game_ids):
        _store(table, table.position)


def _take_seat(table: Table, player: Player, number: int) -> Table:
    table.seats[number] = Seat.objects.create(game=table.game, number=number, player=player)
    _store(table, replace(table.position, started=not table.free_seats))
    return table


def _store(table: Table, position: Position) -> None:
    """Make `position` the game's next version, and announce it once that is committed."""
    game, before, now = table.game, table.position, timezone.now()
    outcome = position.outcome
    changes = {
        "version": game.version + 1,
        "status": position.status,
        "hints": [asdict(hint) for hint in position.hints],
        "tie_offer": position.tie_offer,
        "winner": outcome.winner if outcome else None,
        "reason": outcome.reason if outcome else "",
        "begun_at": game.begun_at or (now if position.moves or position.hints else None),
        "changed_at": now,
        "due_at": game.created_at + INVITATION_LIFE if position.status is Status.WAITING else None,
    }
    changes = {field: value for field, value in changes.items() if getattr(game, field) != value}
    Game.objects.filter(pk=game.pk).update(**changes)
    vars(game).update(changes)

    for undone in set(before.moves) - set(position.moves):
        game.moves.filter(seat=undone.seat, word=undone.word).delete()
    for move in position.moves[len(before.moves) :]:
        Move.objects.create(game=game, version=game.version, played_at=now, **asdict(move))

    table.position = position
    if outcome and not before.outcome:
        game_finished.send(Game, table=table)
    snapshot = Snapshot.of(table)
    transaction.on_commit(lambda: game_changed.send(Game, snapshot=snapshot))
