"""Storing a game's next version. Callers hold the game's lock."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from random import SystemRandom

from django.db import transaction
from django.utils import timezone

from games import prepared
from games.engine import bots
from games.engine.position import Position
from games.engine.values import Status
from games.play.loaded_game import LoadedGame, position_of
from games.play.models import Game, Move, Seat
from games.play.signals import game_changed, game_finished, game_stored, seats_changed
from games.play.states import Snapshot

INVITATION_LIFE = timedelta(days=30)


def store_new_game(game: Game, seats: list[Seat]) -> LoadedGame:
    """Store a new game with its first seats."""
    prepared.create(game)
    return seat_players(LoadedGame(game, {}, position_of(game)), seats)


def seat_players(loaded: LoadedGame, seats: list[Seat]) -> LoadedGame:
    """Store these new seats, and begin the game if that leaves none free."""
    for seat in seats:
        seat.game = loaded.game
        if loaded.position.mode.is_for_two and not seat.player.bot:
            seat.left_at = timezone.now()  # until their socket opens
        prepared.create(seat)
        loaded.seats[seat.number] = seat
    store(loaded, replace(loaded.position, started=not loaded.free_seats))
    seats_changed.send(Game, loaded=loaded)
    return loaded


def store(loaded: LoadedGame, position: Position) -> None:
    """Make `position` the game's next version."""
    game, before, now = loaded.game, loaded.position, timezone.now()
    outcome = position.outcome
    begun_at = game.begun_at or (now if position.moves or position.hints else None)
    fields = {
        "status": position.status,
        "hints": [asdict(hint) for hint in position.hints],
        "tie_offer": position.tie_offer,
        "undone": asdict(position.undone) if position.undone else None,
        "undos": list(position.undos) or None,
        "winner": outcome.winner if outcome else None,
        "reason": outcome.reason if outcome else "",
        "begun_at": begun_at,
        "rated": game.rated and not (outcome and begun_at is None),  # not if nobody moved
        "changed_at": now,
        "due_at": _due_at(loaded, position, now),
        "bot_at": _bot_at(loaded, position, now),
    }
    if len(position.moves) < len(before.moves):
        for undone in set(before.moves) - set(position.moves):
            game.moves.filter(seat=undone.seat, word=undone.word).delete()
    for move in position.moves[len(before.moves) :]:
        prepared.insert(Move, game=game.pk, version=game.version + 1, played_at=now, **asdict(move))
    loaded.position = position
    _save_version(game, fields)
    if outcome and not before.outcome:
        game_finished.send(Game, loaded=loaded)  # first, so that the state shows what it leads to
    game_stored.send(Game, loaded=loaded, before=before)
    if game.version > 1:  # nobody can have a socket on a game that is being made
        _announce(loaded)


def publish(loaded: LoadedGame, **fields: object) -> None:
    """Store these fields under a new version, and announce it once that is committed."""
    _save_version(loaded.game, fields)
    _announce(loaded)
    seats_changed.send(Game, loaded=loaded)


def _save_version(game: Game, fields: Mapping[str, object]) -> None:
    changes = {name: value for name, value in fields.items() if getattr(game, name) != value}
    changes["version"] = game.version + 1
    prepared.update(Game, game.pk, changes)
    for name, value in changes.items():
        setattr(game, name, value)


def _announce(loaded: LoadedGame) -> None:
    snapshot = Snapshot.of(loaded)
    transaction.on_commit(lambda: game_changed.send(Game, snapshot=snapshot))


def _due_at(loaded: LoadedGame, position: Position, now: datetime) -> datetime | None:
    game, before = loaded.game, loaded.position
    if position.status is Status.WAITING:
        return game.created_at + INVITATION_LIFE
    if position.outcome or game.clock is None:
        return None
    if not game.version and game.due_at:  # it was made with a deadline that others share
        return game.due_at
    restarts = not before.started or (position.mode.clock_per_move and position.turn != before.turn)
    return now + timedelta(seconds=game.clock) if restarts else game.due_at


def _bot_at(loaded: LoadedGame, position: Position, now: datetime) -> datetime | None:
    seat = loaded.bot_seat
    if (
        not seat
        or position.status is not Status.PLAYING
        or position.turn not in (seat.number, None)
    ):
        return None
    if loaded.game.bot_at and position.ladder(seat.number) == loaded.position.ladder(seat.number):
        return loaded.game.bot_at
    pause = bots.pause(position, bots.Strength(seat.player.bot), SystemRandom())
    return now + timedelta(seconds=pause)
