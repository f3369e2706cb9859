"""A stored game with its seats and the engine's view of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext_lazy

from games.engine.modes import MODES
from games.engine.notes import Note, Remark
from games.engine.position import Mode, Position
from games.engine.values import Hint, JudgedMove, Outcome, Status, Termination, Undone
from games.play.models import Figures, Game, Move, Seat, is_game_id
from games.players.models import Player
from games.prepared import Select, instance, joined, split
from games.web.refusals import NotFound
from games.words.wordlist import site_words
from solver import Dictionary

NO_SUCH_GAME = gettext_lazy("There is no such game. Check that the link is complete.")

_SEATS_WITH_GAME = Seat.objects.select_related("game", "player").annotate(
    # After a wait for the lock, PostgreSQL gives the game as it is now. The seats, and this
    # subquery, are as they were before the wait.
    version_of_seats=Subquery(Game.objects.filter(pk=OuterRef("game")).values("version")),
    subscription=Subquery(Player.objects.filter(pk=OuterRef("player")).values("subscriptions")[:1]),
)
_SEATS = Select(_SEATS_WITH_GAME, "game")
_LOCKED_SEATS = Select(_SEATS_WITH_GAME.select_for_update(of=["game"]), "game")
_VERSION = Select(Game.objects.values("version"), "pk")
_MOVES = Select(Move.objects.values("seat", "word", "verdict", "played_at"), "game")


class _Seating(NamedTuple):
    game: Game
    seats: dict[int, Seat]
    version_of_seats: int
    unsubscribed: set[int]


@dataclass
class LoadedGame:
    game: Game
    seats: dict[int, Seat]
    position: Position
    played_at: dict[JudgedMove, datetime] = field(default_factory=dict)
    """For the moves that it was loaded with."""
    unsubscribed: set[int] = field(default_factory=set)
    """The seats known to take no push messages, which spares a move the query."""

    @classmethod
    def lock(cls, game_id: str) -> LoadedGame:
        """Load a game, keeping other writers out until this transaction ends."""
        seating = _read_seating(game_id, _LOCKED_SEATS)
        # An open game's seats change only with its version, but a finished one's may not.
        if seating.version_of_seats != seating.game.version or seating.game.status == Status.OVER:
            seating = _read_seating(game_id, _SEATS)
        return cls._with_moves(seating)

    @classmethod
    def read(cls, game_id: str) -> LoadedGame:
        """Load a game without a lock, again if a write landed between the queries."""
        while True:
            loaded = cls._with_moves(_read_seating(game_id, _SEATS))
            # Once a game for one is over, its moves and its one seat stay as they are.
            is_settled = loaded.position.outcome and not loaded.position.mode.is_for_two
            if is_settled or [loaded.game.version] in _VERSION.rows(game_id):
                return loaded

    @classmethod
    def unsaved(cls, mode: Mode, puzzle: Figures, *, family: bool = False) -> LoadedGame:
        """A one-seat game as it will begin, for a page to draw before anything is stored."""
        return cls.before_storing(Game.of(mode, puzzle, family=family))

    @classmethod
    def before_storing(cls, game: Game) -> LoadedGame:
        game.id, game.status = "", Status.PLAYING
        return cls(game, {1: Seat(number=1, player=Player())}, position_of(game))

    def seat_of(self, player_id: int | None) -> int | None:
        return next((n for n, seat in self.seats.items() if seat.player_id == player_id), None)

    def viewer(self, player: Player | None) -> int | None:
        """Their seat, or None for a watcher. Raises Refusal where nobody may watch."""
        seat = self.seat_of(player.pk) if player else None
        if not self.game.watchable and seat is None:
            raise NotFound(NO_SUCH_GAME)
        return seat

    @property
    def words(self) -> Dictionary:
        """Those that it accepts."""
        return self.position.accepted(site_words(self.game.language))

    @property
    def free_seats(self) -> list[int]:
        return [number for number in self.position.mode.seats if number not in self.seats]

    @property
    def bot_seat(self) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.player.bot), None)

    @property
    def needs_both_present(self) -> bool:
        """Whether someone who was away as the game began would lose by it."""
        return self.position.mode.starts_together or self.game.clock is not None

    @property
    def presence_matters(self) -> bool:
        return not self.position.outcome or self.game.rematch_offer is not None

    def score(self, number: int) -> int:
        """A seat's wins in this run of rematches, this game included."""
        return self.seats[number].earlier_wins + (self.game.winner == number)

    def moved_at(self, number: int) -> datetime | None:
        """When a seat played its latest move that still stands."""
        move = next((move for move in reversed(self.position.moves) if move.seat == number), None)
        return self.played_at.get(move, self.game.changed_at) if move else None

    @classmethod
    def _with_moves(cls, seating: _Seating) -> LoadedGame:
        game = seating.game
        played_at = {JudgedMove(*move): time for *move, time in _MOVES.rows(game.pk)}
        position = position_of(game, tuple(played_at))
        return cls(game, seating.seats, position, played_at, seating.unsubscribed)


def _read_seating(game_id: str, select: Select[Any]) -> _Seating:
    """Each row has a seat, the two annotations, the game and the seat's player, in that order."""
    if not (rows := select.rows(game_id) if is_game_id(game_id) else None):
        raise NotFound(NO_SUCH_GAME)
    seats, unsubscribed = {}, set()
    for row in rows:
        seat, (_, subscription, *_) = split(Seat, row)
        seat.player = joined(Player, row)
        seats[seat.number] = seat
        if subscription is None:
            unsubscribed.add(seat.number)
    _, (version_of_seats, _, *game_and_player) = split(Seat, rows[0])
    return _Seating(instance(Game, game_and_player), seats, version_of_seats, unsubscribed)


def position_of(game: Game, moves: tuple[JudgedMove, ...] = ()) -> Position:
    mode = MODES[game.mode]
    return Position(
        mode=mode,
        start=game.start,
        target=game.target,
        hint_limit=game.hint_limit,
        started=game.status != Status.WAITING,
        moves=moves,
        hints=tuple(map(_hint_of, game.hints)),
        tie_offer=game.tie_offer,
        outcome=Outcome(game.winner, Termination(game.reason)) if game.reason else None,
        undone=Undone(**game.undone) if game.undone else None,
        undos=tuple(game.undos or ()),
        family=game.family or settings.LADDER_FAMILY,
        set_ladder=tuple(game.solution) if mode.has_set_ladder else (),
        par_ladder=tuple(game.solution),
        stretch=game.stretch,
        clues=tuple(game.clues or ()),
        language=game.language,
    )


def _hint_of(stored: dict[str, Any]) -> Hint:
    notes = tuple(Note(Remark(note["code"]), note["word"]) for note in stored["notes"])
    return Hint(stored["seat"], stored["top"], stored["word"], notes, stored["revealed"])
