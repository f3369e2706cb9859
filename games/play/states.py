"""A game as each viewer may see it. docs/protocol.md describes the fields."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from django.utils import translation
from pydantic_core import to_json

from games.engine.bots import Strength
from games.engine.notes import Notes
from games.engine.position import Position
from games.engine.values import JudgedMove, Status, Termination
from games.play import spoilers
from games.play.loaded_game import LoadedGame
from games.play.models import Seat
from games.play.schemas import HintState, MoveState, NoteState, PlayerState, SeatRating, State
from games.play.system_clock import seconds_left
from games.play.wording import worded
from games.words.wordlist import site_words
from solver.words import change_between


@dataclass(frozen=True)
class Snapshot:
    """One version of a game, in facts, for everyone. It travels over the channel layer."""

    game_id: str
    version: int
    seated: list[tuple[int, int, int]]
    """For each seat: its player's id, its number and its own id."""
    states: list[State | None]
    """For watchers first, or None if nobody may watch, and then by seat."""
    _texts: dict[tuple[int | None, str], str] = field(
        default_factory=dict, init=False, compare=False
    )

    @classmethod
    def of(cls, loaded: LoadedGame) -> Snapshot:
        seated = [(seat.player_id, number, seat.pk) for number, seat in loaded.seats.items()]
        seats = loaded.position.mode.seats
        states: list[State | None] = [] if loaded.game.watchable else [None]
        states += _states(loaded, seats if states else (None, *seats))
        return cls(loaded.game.pk, loaded.game.version, seated, states)

    def seat_of(self, player_id: int | None) -> int | None:
        return next((seat for seated_id, seat, _ in self.seated if seated_id == player_id), None)

    def player_in(self, seat: int | None) -> int | None:
        return next((player_id for player_id, number, _ in self.seated if number == seat), None)

    def id_of(self, seat: int | None) -> int | None:
        return next((seat_id for _, number, seat_id in self.seated if number == seat), None)

    @property
    def is_for_two(self) -> bool:
        return len(self.states) > 2

    def text_for(self, seat: int | None, locale: str) -> str:
        """The JSON to send, worded as it is first needed. Empty for one who may not watch."""
        if (key := (seat, locale)) not in self._texts:
            state = self.states[seat or 0]
            with translation.override(locale):
                self._texts[key] = to_json(worded(state)).decode() if state else ""
        return self._texts[key]


def state_for(loaded: LoadedGame, viewer: int | None) -> State:
    return worded(next(_states(loaded, [viewer])))


def hint_for(position: Position, seat: int) -> HintState | None:
    hint = position.hint(seat)
    if hint is None:
        return None
    change = change_between(hint.top, hint.word)
    assert change
    clue, word = (
        position.clue_for(hint.word, site_words(position.language)),
        hint.word if hint.revealed else None,
    )
    shown = HintState(kind=change.kind, position=change.position, clue=clue, word=word)
    return shown | {"notes": _notes(hint.notes)} if hint.notes else shown


def _states(loaded: LoadedGame, viewers: Sequence[int | None]) -> Iterator[State]:
    """Each viewer's state. What several of them see alike is worked out once."""
    game, position = loaded.game, loaded.position
    outcome = position.outcome
    played_out = outcome is not None and outcome.reason is not Termination.CANCELLED
    watched_alone = None in viewers and not position.mode.is_for_two
    kept_from = spoilers.viewers_kept_from_ladder(loaded) if played_out or watched_alone else ()
    common, climbs = _common(loaded), dict[int | None, State]()
    for viewer in viewers:
        climber = viewer if viewer in position.mode.climbers() else None
        if watched_alone and viewer is None and viewer in kept_from:
            state = _with_ladder(common, replace(position, moves=(), set_ladder=()), climber)
            state["ladder_is_secret"] = True
        else:
            state = climbs[climber] = climbs.get(climber) or _with_ladder(common, position, climber)
        yield state | {
            "you": viewer,
            "hint": hint_for(position, viewer) if viewer and not outcome else None,
            "solution": game.solution if played_out and viewer not in kept_from else None,
        }


def _common(loaded: LoadedGame) -> State:
    """What anyone may see."""
    game, position = loaded.game, loaded.position
    outcome, deadline = position.outcome, game.due_at if game.status == Status.PLAYING else None
    # A page counts down from `time_left`, since the device's own clock may be wrong.
    left = seconds_left(deadline, game.clock) if deadline else None
    return State(
        type="state",
        id=game.pk,
        version=game.version,
        mode=game.mode,
        language=game.language,
        status=position.status,
        start=game.start,
        target=game.target,
        par=game.par,
        everyday_par=game.everyday_par,
        edge=position.mode.edge(game.par),
        against_par=position.mode.scored_against_par,
        public=game.public,
        rated=game.rated,
        family=position.family,
        stretch=position.stretch,
        you=None,
        turn=position.turn,
        players=[_player(loaded, number) for number in sorted(loaded.seats)],
        ladder=[],
        moves=[],
        hint_limit=position.hint_limit,
        hint=None,
        tie_offer=position.tie_offer,
        outcome={"winner": outcome.winner, "reason": outcome.reason} if outcome else None,
        solution=None,
        rematch_offer=game.rematch_offer,
        rematch=game.rematch_id,
        clock=game.clock,
        deadline=deadline.isoformat() if deadline else None,
        time_left=left,
    )


def _with_ladder(state: State, position: Position, climber: int | None) -> State:
    mode, words = position.mode, position.accepted(site_words(position.language))
    moves = [_move(move, position) for move in mode.moves_of(position, climber)]
    state = state | {"ladder": position.ladder(climber), "moves": moves}
    return cast(State, state | mode.facts(position, climber, words))


def _player(loaded: LoadedGame, number: int) -> PlayerState:
    seat, position = loaded.seats[number], loaded.position
    moved_at = loaded.moved_at(number) if position.mode.is_for_two else None
    player = PlayerState(
        seat=number,
        name=seat.player.stored_name,
        face=seat.player.face,
        bot=Strength(seat.player.bot) if seat.player.bot else None,
        account=seat.player.username if seat.player.is_account else None,
        rating=_rating(seat),
        presence=Seat.Presence(seat.presence) if loaded.presence_matters else None,
        moved_at=moved_at.isoformat() if moved_at else None,
        hints_used=position.hints_used(number),
        undos=position.undos.count(number),
        score=loaded.score(number),
    )
    return cast(PlayerState, player | position.mode.seat_facts(position, number))


def _rating(seat: Seat) -> SeatRating | None:
    if seat.rating is None:
        return None
    return SeatRating(value=seat.rating, provisional=seat.provisional, change=seat.rating_change)


def _move(move: JudgedMove, position: Position) -> MoveState:
    shown = MoveState(seat=move.seat, word=move.word)
    if move.verdict:
        notes = position.mode.explain(move, position.target)
        shown |= {"verdict": move.verdict, "notes": _notes(notes)}
    return shown


def _notes(notes: Notes) -> list[NoteState]:
    return [NoteState(code=note.code, word=note.word) for note in notes]
