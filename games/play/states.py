"""A game as each viewer may see it. docs/protocol.md describes the fields."""

from __future__ import annotations

import json
from dataclasses import asdict, replace
from typing import Any, NamedTuple, TypeAlias

from django.utils import timezone

from games.engine.values import Position, Termination
from games.play.models import Game
from games.play.table import Table
from games.puzzles.models import Puzzle
from games.puzzles.wordlist import site_words
from solver.words import changed_positions

State: TypeAlias = dict[str, Any]


class Snapshot(NamedTuple):
    """One version of a game, rendered once for everyone. It travels over the channel layer."""

    game_id: str
    version: int
    seated: list[tuple[int, int]]
    """Each player's id with their seat."""
    texts: list[str]
    """The state as JSON: for watchers first, then by seat."""

    @classmethod
    def of(cls, table: Table) -> Snapshot:
        seated = [(seat.player_id, number) for number, seat in table.seats.items()]
        viewers = (None, *table.position.mode.seats)
        texts = [json.dumps(state_for(table, viewer)) for viewer in viewers]
        return cls(table.game.pk, table.game.version, seated, texts)

    def seat_of(self, player_id: int | None) -> int | None:
        return next((seat for seated_id, seat in self.seated if seated_id == player_id), None)

    def text_for(self, seat: int | None) -> str:
        return self.texts[seat or 0]


def state_for(table: Table, viewer: int | None) -> State:
    game, position = table.game, table.position
    if game.day and spoils_today(game, viewer):
        position = replace(position, moves=())
    outcome = position.outcome
    played_out = outcome is not None and outcome.reason is not Termination.CANCELLED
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
        "you": viewer,
        "turn": position.turn,
        "players": [
            {"seat": number, "name": str(seat.player), "hints_used": position.hints_used(number)}
            for number, seat in sorted(table.seats.items())
        ],
        "ladder": position.ladder(viewer),
        "moves": [
            {"seat": m.seat, "word": m.word} for m in position.mode.moves_of(position, viewer)
        ],
        "hint_limit": position.hint_limit,
        "hint": hint_for(position, viewer) if viewer and not outcome else None,
        "tie_offer": position.tie_offer,
        "outcome": asdict(outcome) if outcome else None,
        "solution": game.solution if played_out and not spoils_today(game, viewer) else None,
        **position.mode.facts(position, viewer, position.accepted(site_words())),
    }


def spoils_today(game: Game, viewer: int | None) -> bool:
    """Whether this game's shortest ladder is today's daily's, other than in one's own attempt."""
    if game.day:
        return viewer is None and game.day >= timezone.localdate()
    pair = (game.start, game.target)
    return Puzzle.objects.filter(
        date=timezone.localdate(), start__in=pair, target__in=pair
    ).exists()


def hint_for(position: Position, seat: int) -> dict[str, Any] | None:
    hint = position.hint(seat)
    if hint is None:
        return None
    shown = {
        "position": changed_positions(hint.top, hint.word)[0],
        "word": hint.word if hint.revealed else None,
    }
    return shown | {"note": hint.note} if hint.note else shown
