"""What a hint or a review has to say, as codes. `games.wording` makes the sentences."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Self


class Remark(StrEnum):
    """Hints store these, so a value never changes."""

    # With a hint
    EVERY_MOVE_HANDS_OVER = auto()
    DIRECT_STEP_HANDS_OVER = auto()
    THIS_WORD_HOLDS_BACK = auto()
    A_WORD_HERE_HOLDS_BACK = auto()
    OBVIOUS_WORD_HANDS_OVER = auto()
    RARE_WORD_HANDS_OVER = auto()
    UNNAMED_WORD_HANDS_OVER = auto()
    HINT_COSTS_NO_LIFE = auto()
    HINT_COSTS_A_LIFE = auto()
    CANNOT_AFFORD_TO_WAIT = auto()

    # On a move
    IS_THE_TARGET = auto()
    CLOSER = auto()
    CLOSER_BY_RARE_WORDS = auto()
    FORGIVEN = auto()
    LIFE_LOST = auto()
    HANDS_OVER_THE_WIN = auto()

    # In a review
    START = auto()
    REACHED = auto()
    HAD_NO_WAIT = auto()
    MISSED_THE_TARGET = auto()
    DEAD_END = auto()
    NO_CLOSER = auto()
    HANDS_OVER = auto()
    LOSES_AT_ONCE = auto()
    WASTED_A_LIFE = auto()
    LEADS_ON = auto()
    PLAYS_ON = auto()
    WAS_SAFE = auto()
    WORTH_A_LIFE = auto()
    LETS_THE_WIN_GO = auto()
    FORCES_A_WIN = auto()


@dataclass(frozen=True, slots=True)
class Note:
    code: Remark
    word: str = ""
    """The word that it is about. Any note may also name the game's target."""


Notes = tuple[Note, ...]


class Advice(NamedTuple):
    """A word to play, and why."""

    word: str
    notes: Notes = ()
    first_notes: Notes = ()
    """Given instead while only the letter to change is known, where `notes` would mislead."""
    onward: tuple[str, ...] = ()
    """Where further hints would lead, from `word` to the target."""

    def adding(self, remark: Remark) -> Self:
        first_notes = self.first_notes and (*self.first_notes, Note(remark))
        return self._replace(notes=(*self.notes, Note(remark)), first_notes=first_notes)


@dataclass(frozen=True, slots=True)
class LastChance:
    """The last move with which a contest's loser could have forced a win."""

    seat: int
    moves_before: int | None = None
    """None if no such move was found."""
    word: str | None = None
    """None also where the loser played it, and then resigned or ran out of time."""
    is_sure: bool = True
    """False if there may be such a move that the search did not reach, or may not name."""
