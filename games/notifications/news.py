"""What a player who is away is told, as codes and values. `wording.py` makes sentences of them."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from django.urls import reverse

from games.engine.modes import MODES
from games.engine.values import Termination, opponent
from games.play.loaded_game import LoadedGame
from games.play.models import Game
from games.puzzles.models import Puzzle
from games.rooms.models import RoundResult


class Event(StrEnum):
    JOINED = auto()
    MOVED = auto()
    UNDID = auto()
    ENDED = auto()
    REMATCH_OFFERED = auto()
    REMATCH_ACCEPTED = auto()
    CHALLENGE_FINISHED = auto()
    REMINDER = auto()
    ALREADY_WORDED = auto()
    """Only a migration makes these, of messages that were waiting as sentences."""


class Result(StrEnum):
    WON = auto()
    LOST = auto()
    TIED = auto()
    SOLVED = auto()
    GIVEN_UP = auto()
    ABANDONED = auto()
    CANCELLED = auto()


class News(NamedTuple):
    event: Event
    values: dict[str, Any]
    path: str


def result_for(game: Game, seat: int) -> Result:
    if game.reason == Termination.CANCELLED:
        return Result.CANCELLED
    if game.reason == Termination.ABANDONED:
        return Result.ABANDONED
    if MODES[game.mode].scored_against_par:
        return Result.SOLVED if game.reason == Termination.REACHED_TARGET else Result.GIVEN_UP
    if game.winner is None:
        return Result.TIED
    return Result.WON if game.winner == seat else Result.LOST


def of_game(loaded: LoadedGame, seat: int) -> News | None:
    """The latest thing that has happened in a game for two, if it is news for this seat.

    A step in a Race is not, since it asks nothing of the other player.
    """
    game, position = loaded.game, loaded.position
    own, other = loaded.seats[seat], loaded.seats[opponent(seat)]

    def news(event: Event, path: str = "", **values: object) -> News:
        values |= {"mode": game.mode, "start": game.start, "target": game.target}
        values["name"] = other.player.stored_name
        return News(event, values, path or game.get_absolute_url())

    if game.rematch_id:
        return news(Event.REMATCH_ACCEPTED, reverse("game", args=[game.rematch_id]))
    if position.outcome:
        event = Event.REMATCH_OFFERED if game.rematch_offer == other.number else Event.ENDED
        return news(event, result=result_for(game, seat))
    if not game.begun_at:
        may_move = position.turn in (seat, None)
        return news(Event.JOINED, may_move=may_move) if own.pk < other.pk else None
    if position.turn != seat:
        return None
    if undone := position.undone:
        return news(Event.UNDID, word=undone.word) if undone.seat == other.number else None
    return news(Event.MOVED, word=position.moves[-1].word) if position.moves else None


def of_challenge(name: str, loaded: LoadedGame, to_beat: RoundResult) -> News:
    game = loaded.game
    values = {
        "name": name,
        "start": game.start,
        "target": game.target,
        "steps": len(loaded.position.moves) if game.reason == Termination.REACHED_TARGET else None,
        "own_steps": to_beat.steps if to_beat.reached else None,
    }
    return News(Event.CHALLENGE_FINISHED, values, reverse("room", args=[game.room]))


def of_daily(puzzle: Puzzle) -> News:
    values = {name: getattr(puzzle, name) for name in ("title", "start", "target", "par")}
    return News(Event.REMINDER, values, reverse("daily"))
