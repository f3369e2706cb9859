"""The sentence for each refusal."""

from typing import Any

from games.engine.puzzles.difficulty import Difficulty
from games.engine.refusals import AgainstRules, Reason, Refusal
from games.wording.modes import mode_names
from games.wording.text import plural, quoted, spelled

_OTHER_CLUED_PUZZLE = "Try other words, or have a puzzle of three to five letters picked for you."
_WORDS = ("word", "top", "start", "target")

_SENTENCES = {
    Reason.WORD_MISSING: "Give both a start and a target.",
    Reason.SAME_WORD: "The start and the target must be different words.",
    Reason.NO_LADDER: "No ladder joins {start} to {target}.",
    Reason.NO_CLUES_IN_LIST: (
        "The clues are English, and this site has its own words. Try Solo instead."
    ),
    Reason.NO_CLUE_FOR_END: (
        "{word} has no clue: only common words of three to five letters do. " + _OTHER_CLUED_PUZZLE
    ),
    Reason.NO_CLUED_PICK: (
        "Only common English words of three to five letters have clues. "
        "Choose another length, or Solo."
    ),
    Reason.GAME_OVER: "This game is over.",
    Reason.NOT_BEGUN: "The game begins when the other player joins.",
    Reason.NOT_YOUR_TURN: "It is not your turn.",
    Reason.STALE: "The ladder has moved on to {top}.",
    Reason.STRETCHES_TOO_FAR: "{word} is too far from {top}: a step adds or drops only one letter.",
    Reason.NOT_ONE_STEP: "{word} is not one step from {top}. Change, add or drop one letter.",
    Reason.NOT_A_WORD: "{word} is not in the word list.",
    Reason.ALREADY_USED: "{word} is already on the ladder.",
    Reason.NOT_THE_CLUE: "{word} is a word, but does not fit the clue.",
    Reason.LADDER_FULL: "A ladder may have at most {limit} words. Only the target may follow.",
    Reason.NO_HINTS: "This game has no hints.",
    Reason.NO_HINTS_LEFT: "You have no hints left.",
    Reason.OUT_OF_REACH: "{target} cannot be reached from here.",
    Reason.NO_UNDO: "Moves cannot be undone in {mode}.",
    Reason.NOTHING_TO_UNDO: "There is nothing to undo.",
    Reason.NO_TIES: "There are no ties in {mode}.",
    Reason.NO_OPPONENT: "There is no other player in {mode}.",
    Reason.OPPONENT_NOT_GONE: (
        "You can end the game once the other player has been away for five minutes."
    ),
}

# For each difficulty: with no length asked for, and with one.
_NOTHING_TO_PICK = {
    None: (
        "This site's word list is too small to pick a puzzle from.",
        "This site's word list is too small to pick a puzzle of {} letters from.",
    ),
    Difficulty.EASY: (
        "This site's word list is too small to pick an easy puzzle from.",
        "This site's word list is too small to pick an easy puzzle of {} letters from.",
    ),
    Difficulty.MEDIUM: (
        "This site's word list is too small to pick a medium puzzle from.",
        "This site's word list is too small to pick a medium puzzle of {} letters from.",
    ),
    Difficulty.HARD: (
        "This site's word list is too small to pick a hard puzzle from.",
        "This site's word list is too small to pick a hard puzzle of {} letters from.",
    ),
}


class WordedRefusal(Refusal):
    """A refusal from outside the engine. Whoever raises it gives the whole sentence."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code or self.code


def message_of(refusal: Refusal) -> str:
    """What to tell the player."""
    if not isinstance(refusal, AgainstRules):
        return str(refusal)
    values = refusal.values
    match refusal.reason:
        case Reason.WRONG_LENGTH:
            return _wrong_length(**values)
        case Reason.LENGTHS_DIFFER:
            return _lengths_differ(**values)
        case Reason.NOT_ONE_LETTER:
            return _not_one_letter(**values)
        case Reason.NO_CLUED_LADDER:
            return _no_clued_ladder(**values)
        case Reason.NOTHING_TO_PICK:
            return _nothing_to_pick(**values)
        case reason:
            return _SENTENCES[reason].format_map({k: _shown(k, v) for k, v in values.items()})


def _shown(name: str, value: Any) -> Any:
    return quoted(value) if name in _WORDS else mode_names()[value] if name == "mode" else value


def _wrong_length(word: str, length: int) -> str:
    play = plural("Play a word of {} letter.", "Play a word of {} letters.", length)
    advice = play.format(spelled(length))
    return f"{_length_of(word)} {advice}" if word else advice


def _lengths_differ(start: str, target: str) -> str:
    if min(len(start), len(target)) == 1:
        return f"{_length_of(start)} {_length_of(target)} They must be the same length."
    return (
        f"{quoted(start)} has {spelled(len(start))} letters and {quoted(target)} has "
        f"{spelled(len(target))} letters. They must be the same length."
    )


def _length_of(word: str) -> str:
    has = plural("{} has {} letter.", "{} has {} letters.", len(word))
    return has.format(quoted(word), spelled(len(word)))


def _not_one_letter(word: str, top: str, changes: int) -> str:
    return f"{quoted(word)} changes {spelled(changes)} letters of {quoted(top)}."


def _no_clued_ladder(start: str, target: str, word: str | None) -> str:
    why = (
        "Every short ladder from {} to {} needs a word that has no clue, such as {}."
        if word
        else "Every short ladder from {} to {} needs a word that has no clue."
    )
    return f"{why.format(quoted(start), quoted(target), quoted(word or ''))} {_OTHER_CLUED_PUZZLE}"


def _nothing_to_pick(length: int | None, difficulty: Difficulty | None) -> str:
    any_length, of_length = _NOTHING_TO_PICK[difficulty]
    why = of_length.format(spelled(length)) if length else any_length
    return f"{why} Choose your own two words instead."
