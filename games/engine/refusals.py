"""Saying no. The rules give a reason and its values, and `games.wording` makes the sentence."""

from enum import Enum, auto
from typing import Any


class Refusal(Exception):
    """Something that was asked for and cannot be done. It changed nothing."""

    code: str
    """What a program is told. docs/protocol.md lists them."""


class Reason(Enum):
    """Why the rules say no. Several reasons may share a code.

    A puzzle's fault stores the name of one, so renaming it takes a migration.
    """

    code: str

    def __init__(self, code: str, _: object) -> None:
        self.code = code

    # A pair of words
    WORD_MISSING = "bad_request", auto()
    LENGTHS_DIFFER = "wrong_length", auto()
    SAME_WORD = "same_word", auto()
    NO_LADDER = "no_ladder", auto()
    NOTHING_TO_PICK = "no_ladder", auto()
    NO_CLUES_IN_LIST = "no_clues", auto()
    NO_CLUE_FOR_END = "no_clues", auto()
    NO_CLUED_LADDER = "no_clues", auto()
    NO_CLUED_PICK = "no_clues", auto()

    # Any command
    GAME_OVER = "not_playing", auto()
    NOT_BEGUN = "not_playing", auto()
    NOT_YOUR_TURN = "not_your_turn", auto()
    STALE = "stale", auto()

    # A move
    WRONG_LENGTH = "wrong_length", auto()
    NOT_ONE_LETTER = "not_one_letter", auto()
    STRETCHES_TOO_FAR = "wrong_length", auto()
    NOT_ONE_STEP = "not_one_letter", auto()
    NOT_A_WORD = "not_a_word", auto()
    ALREADY_USED = "already_used", auto()
    NOT_THE_CLUE = "not_the_clue", auto()
    LADDER_FULL = "not_allowed", auto()

    # The other commands
    NO_HINTS = "no_hints_left", auto()
    NO_HINTS_LEFT = "no_hints_left", auto()
    OUT_OF_REACH = "not_allowed", auto()
    NO_UNDO = "not_allowed", auto()
    NOTHING_TO_UNDO = "not_allowed", auto()
    NO_TIES = "not_allowed", auto()
    NO_OPPONENT = "not_allowed", auto()
    OPPONENT_NOT_GONE = "not_allowed", auto()


class AgainstRules(Refusal):
    def __init__(self, reason: Reason, /, **values: Any) -> None:
        super().__init__(reason)
        self.reason, self.code, self.values = reason, reason.code, values

    def __str__(self) -> str:
        return f"{self.reason.name.lower()} {self.values}"
