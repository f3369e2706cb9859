"""Saying no: a code for programs and a sentence for players."""

from enum import StrEnum


class Code(StrEnum):
    BAD_REQUEST = "bad_request"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    TOO_LARGE = "too_large"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    SPOILER = "spoiler"

    SAME_WORD = "same_word"
    NO_LADDER = "no_ladder"
    NO_CLUES = "no_clues"
    GAME_FULL = "game_full"

    NAME_TAKEN = "name_taken"
    ROOM_FULL = "room_full"
    ROOM_LOCKED = "room_locked"
    TOO_MANY_ROOMS = "too_many_rooms"
    REMOVED = "removed"

    NOT_A_PLAYER = "not_a_player"
    NOT_PLAYING = "not_playing"
    NOT_YOUR_TURN = "not_your_turn"
    STALE = "stale"
    WRONG_LENGTH = "wrong_length"
    NOT_ONE_LETTER = "not_one_letter"
    NOT_A_WORD = "not_a_word"
    ALREADY_USED = "already_used"
    NOT_THE_CLUE = "not_the_clue"
    NO_HINTS_LEFT = "no_hints_left"
    NOT_ALLOWED = "not_allowed"


class Refusal(Exception):
    """Something that was asked for and cannot be done. It changed nothing."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
