"""A game as each viewer may see it. docs/protocol.md describes the fields."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple, TypeAlias

from django.utils import timezone
from pydantic_core import to_json

from games.engine.position import Position
from games.engine.values import Move, Status, Termination
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.puzzles.models import Puzzle
from games.words.wordlist import site_words
from solver.words import changed_positions

State: TypeAlias = dict[str, Any]


class Snapshot(NamedTuple):
    """One version of a game, rendered once for everyone. It travels over the channel layer."""

    game_id: str
    version: int
    seated: list[tuple[int, int, int]]
    """For each seat: its player's id, its number and its own id."""
    texts: list[str]
    """The state as JSON: for watchers first, then by seat."""

    @classmethod
    def of(cls, loaded: LoadedGame) -> Snapshot:
        seated = [(seat.player_id, number, seat.pk) for number, seat in loaded.seats.items()]
        states = _states(loaded, (None, *loaded.position.mode.seats))
        texts = [to_json(state).decode() for state in states]
        return cls(loaded.game.pk, loaded.game.version, seated, texts)

    def seat_of(self, player_id: int | None) -> int | None:
        return next((seat for seated_id, seat, _ in self.seated if seated_id == player_id), None)

    def player_in(self, seat: int | None) -> int | None:
        return next((player_id for player_id, number, _ in self.seated if number == seat), None)

    def id_of(self, seat: int | None) -> int | None:
        return next((seat_id for _, number, seat_id in self.seated if number == seat), None)

    @property
    def is_for_two(self) -> bool:
        return len(self.texts) > 2

    def text_for(self, seat: int | None) -> str:
        return self.texts[seat or 0]


def state_for(loaded: LoadedGame, viewer: int | None) -> State:
    return next(_states(loaded, [viewer]))


def _states(loaded: LoadedGame, viewers: Sequence[int | None]) -> Iterator[State]:
    """Each viewer's state. What several of them see alike is worked out once."""
    game, position = loaded.game, loaded.position
    outcome, solo = position.outcome, len(position.mode.seats) == 1
    played_out = outcome is not None and outcome.reason is not Termination.CANCELLED
    hidden_from = _spoiled(game) if played_out or (solo and None in viewers) else []
    common, climbs = _common(loaded), dict[int | None, State]()
    for viewer in viewers:
        climber = viewer if viewer in position.mode.climbers() else None
        if solo and viewer is None and viewer in hidden_from:
            climb = _climb(replace(position, moves=()), climber)
        else:
            climb = climbs[climber] = climbs.get(climber) or _climb(position, climber)
        yield {
            **common,
            **climb,
            "you": viewer,
            "hint": hint_for(position, viewer) if viewer and not outcome else None,
            "solution": game.solution if played_out and viewer not in hidden_from else None,
            "rematch": game.rematch_id if viewer else None,
        }


def _common(loaded: LoadedGame) -> State:
    game, position = loaded.game, loaded.position
    return {
        "type": "state",
        "id": game.pk,
        "version": game.version,
        "mode": game.mode,
        "status": position.status,
        "start": game.start,
        "target": game.target,
        "par": game.par,
        "everyday_par": game.everyday_par,
        "against_par": position.mode.scored_against_par,
        "public": game.public,
        "rated": game.rated,
        "turn": position.turn,
        "players": [_player(loaded, number) for number in sorted(loaded.seats)],
        "hint_limit": position.hint_limit,
        "tie_offer": position.tie_offer,
        "outcome": asdict(position.outcome) if position.outcome else None,
        "rematch_offer": game.rematch_offer,
        **_clock(game),
    }


def _climb(position: Position, climber: int | None) -> State:
    return {
        "ladder": position.ladder(climber),
        "moves": [_move(move, position) for move in position.mode.moves_of(position, climber)],
        **position.mode.facts(position, climber, position.accepted(site_words())),
    }


def _player(loaded: LoadedGame, number: int) -> dict[str, object]:
    seat, position = loaded.seats[number], loaded.position
    return {
        "seat": number,
        "name": str(seat.player),
        "bot": seat.player.bot or None,
        "account": seat.player.username if seat.player.is_account else None,
        "rating": _rating(seat),
        "presence": seat.presence if loaded.presence_matters else None,
        "hints_used": position.hints_used(number),
        "score": loaded.score(number),
        **position.mode.seat_facts(position, number),
    }


def _rating(seat: Seat) -> dict[str, object] | None:
    if seat.rating is None:
        return None
    return {"value": seat.rating, "provisional": seat.provisional, "change": seat.rating_change}


def _move(move: Move, position: Position) -> dict[str, object]:
    shown: dict[str, object] = {"seat": move.seat, "word": move.word}
    if move.verdict:
        shown |= {"verdict": move.verdict, "why": position.mode.explain(move, position.target)}
    return shown


def _clock(game: Game) -> dict[str, object]:
    deadline = game.due_at if game.status == Status.PLAYING else None
    # A page counts down from `time_left`, since the device's own clock may be wrong.
    left = max(0, round((deadline - timezone.now()).total_seconds(), 2)) if deadline else None
    return {"clock": game.clock, "deadline": deadline and deadline.isoformat(), "time_left": left}


def spoils_today(game: Game, viewer: int | None) -> bool:
    """Whether this game's shortest ladder is today's daily's, other than in one's own attempt."""
    return viewer in _spoiled(game)


def _spoiled(game: Game) -> Sequence[int | None]:
    if game.day and game.day >= timezone.localdate():
        return [None]
    return [None, 1, 2] if Puzzle.objects.is_todays(game.start, game.target) else []


def hint_for(position: Position, seat: int) -> dict[str, Any] | None:
    hint = position.hint(seat)
    if hint is None:
        return None
    shown = {
        "position": changed_positions(hint.top, hint.word)[0],
        "word": hint.word if hint.revealed else None,
    }
    return shown | {"note": hint.note} if hint.note else shown
