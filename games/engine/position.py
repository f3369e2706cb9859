"""A position, and what its mode has to decide. Each is defined in terms of the other."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import ClassVar, TypeAlias

from games.engine.notes import Advice, LastChance, Notes
from games.engine.values import Hint, JudgedMove, Outcome, Status, Termination, Undone, opponent
from solver import Dictionary
from solver.languages import ENGLISH
from solver.meanings import clue_for

Facts: TypeAlias = dict[str, object]


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that the rules need to know about a game."""

    mode: Mode
    start: str
    target: str
    hint_limit: int | None = None
    started: bool = True
    moves: tuple[JudgedMove, ...] = ()
    hints: tuple[Hint, ...] = ()
    tie_offer: int | None = None
    outcome: Outcome | None = None
    undone: Undone | None = None
    """The latest undo, until the next move, where the mode announces it."""
    undos: tuple[int, ...] = ()
    """For each move that has been taken back, the seat that did so."""
    family: bool = False
    """Whether rude words count as not in the list."""
    set_ladder: tuple[str, ...] = ()
    """The one ladder that may be climbed, where the mode has such a thing."""
    par_ladder: tuple[str, ...] = ()
    """The ladder by which par was set. Its words stay accepted, so par stays in reach."""
    stretch: bool = False
    """Whether a step may also add a letter or drop one."""
    clues: tuple[str, ...] = ()
    """One for each word of a set ladder that someone has made. Its words may be in no list."""
    language: str = ENGLISH
    """That of its words."""

    @property
    def status(self) -> Status:
        if self.outcome:
            return Status.OVER
        return Status.PLAYING if self.started else Status.WAITING

    @property
    def turn(self) -> int | None:
        return self.mode.turn(len(self.moves)) if self.status is Status.PLAYING else None

    def ladder(self, seat: int | None = None) -> list[str]:
        """The ladder that `seat` climbs, from the start to its top word."""
        return [self.start, *(move.word for move in self.mode.moves_of(self, seat))]

    def accepted(self, words: Dictionary) -> Dictionary:
        """The words of this game: its own stay accepted, whatever admins do to the list."""
        words = (words.without_rude if self.family else words).with_stretch(self.stretch)
        if self.clues:
            return words  # nothing is searched for, and a copy of the list for each pack is dear
        played = (move.word for move in self.moves)
        own = [self.start, self.target, *self.set_ladder, *self.par_ladder, *played]
        return words.including(own)

    def clue_for(self, word: str, words: Dictionary) -> str | None:
        return self.clues[self.set_ladder.index(word)] if self.clues else clue_for(word, words)

    def judged(self, seat: int, word: str, words: Dictionary) -> JudgedMove:
        """A legal move with its verdict."""
        return JudgedMove(seat, word, self.mode.judge(self, seat, word, words))

    def after(self, move: JudgedMove) -> Position:
        """This position with one more move, and nothing else changed."""
        return replace(self, moves=(*self.moves, move))

    def hints_used(self, seat: int) -> int:
        return sum(hint.seat == seat for hint in self.hints)

    def paid_hint(self, seat: int) -> Hint | None:
        """The hint that `seat` has paid for on its top word."""
        top = self.ladder(seat)[-1]
        return next((hint for hint in self.hints if (hint.seat, hint.top) == (seat, top)), None)

    def hint(self, seat: int) -> Hint | None:
        """That hint, unless `seat` has come back to this top word by way of the hinted one."""
        hint = self.paid_hint(seat)
        return hint if hint and hint.word not in self.ladder(seat) else None


class Mode(ABC):
    key: ClassVar[str]
    offered_at: ClassVar[float] = inf
    """Its place in a list of ways to play, from 1."""

    seats: ClassVar[tuple[int, ...]] = (1, 2)
    hint_limit: ClassVar[int | None] = 3
    offered_hints: ClassVar[int | None] = None
    """What pages and quick matches give each player unless asked, where not `hint_limit`."""
    picks_gently: ClassVar[bool] = False
    """Whether a puzzle picked with no difficulty is short, and has several ways up."""
    allows_undo: ClassVar[bool] = False
    announces_undo: ClassVar[bool] = False
    allows_tie: ClassVar[bool] = True
    allows_bot: ClassVar[bool] = True
    allows_clock: ClassVar[bool] = True
    quick_match_clock: ClassVar[int | None] = None
    """In seconds. A mode without one has no quick match, and so no ratings."""
    clock_per_move: ClassVar[bool] = True
    """Otherwise one clock runs for the whole game."""
    starts_together: ClassVar[bool] = False
    """Whether both players have to be there when the game begins."""
    scored_against_par: ClassVar[bool] = False
    has_set_ladder: ClassVar[bool] = False
    """Whether the game keeps to the ladder that it is made with, and so gives that away."""
    contested: ClassVar[bool] = False
    """Whether opponents take turns on one ladder, so that a move can hand over the win."""
    bots_hurry_from: ClassVar[float] = inf
    """The move of the game, counted from 1, from which bots play straight for the target."""

    @property
    def is_for_two(self) -> bool:
        return len(self.seats) == 2

    @property
    def is_contest(self) -> bool:
        return not self.scored_against_par

    @property
    def has_own_ladders(self) -> bool:
        """Whether the game can end while a player is still on the way up."""
        return None not in self.climbers()

    def edge(self, par: int) -> int | None:
        """The seat that a puzzle of this par favours."""
        return None

    def solution(self, shortest: list[str], words: Dictionary) -> list[str]:
        """The ladder to make a game with, given a shortest one. Raises Refusal if none will do."""
        return shortest

    def turn(self, moves_played: int) -> int | None:
        """The seat to move, or None where any may."""
        return self.seats[moves_played % len(self.seats)]

    def moves_of(self, position: Position, seat: int | None) -> Sequence[JudgedMove]:
        """The moves on the ladder that `seat` climbs, which are all that it may see."""
        return position.moves

    def climbers(self) -> Sequence[int | None]:
        """Whose each ladder in the game is: None where it is everyone's."""
        return (None,)

    def judge(self, position: Position, seat: int, word: str, words: Dictionary) -> str:
        """The verdict to store with a legal move that `seat` is about to play.

        Raises Refusal if the mode has a rule of its own against it.
        """
        return ""

    def explain(self, move: JudgedMove, target: str) -> Notes:
        """The move's verdict, for someone who has not read the rules."""
        return ()

    def lives(self, position: Position, seat: int) -> float:
        """`seat` loses on making this many more moves that get no closer."""
        return inf

    @abstractmethod
    def outcome_after(self, position: Position, words: Dictionary) -> Outcome | None:
        """How the latest move ends the game, if it does."""

    def resignation(self, seat: int) -> Outcome:
        return Outcome(opponent(seat), Termination.RESIGNED)

    def timeout(self, position: Position) -> Outcome:
        """The seat to move loses. Where no one seat is to move, nobody does."""
        return Outcome(opponent(position.turn) if position.turn else None, Termination.TIMEOUT)

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        """What this mode adds to, or hides in, the state of those who see `climber`'s ladder."""
        return {}

    def seat_facts(self, position: Position, seat: int) -> Facts:
        """What everyone is told about `seat`."""
        return {}

    @abstractmethod
    def advise(self, position: Position, seat: int, words: Dictionary) -> Advice | None:
        """The hint for `seat`, or None at a dead end."""

    def last_chance(self, game: Position, words: Dictionary) -> LastChance | None:
        """For a finished game with a loser, in a mode that is short enough to search."""
        return None

    @abstractmethod
    def better_than(self, move: JudgedMove, before: Position, words: Dictionary) -> Advice | None:
        """What should have been played and why, if `move` was a mistake."""
