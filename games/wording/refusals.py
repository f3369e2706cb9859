"""The sentence for each refusal."""

from typing import Any

from django.utils.functional import Promise

from games.engine.puzzles.difficulty import Difficulty
from games.engine.refusals import AgainstRules, Reason, Refusal
from games.wording.modes import mode_names
from games.wording.text import gettext, gettext_noop, ngettext, quoted, spelled

_WORDS = ("word", "top", "start", "target")

_SENTENCES = {
    Reason.WORD_MISSING: gettext_noop("Give both a start and a target."),
    Reason.SAME_WORD: gettext_noop("The start and the target must be different words."),
    Reason.NO_LADDER: gettext_noop("No ladder joins %(start)s to %(target)s."),
    Reason.NO_CLUES_IN_LIST: gettext_noop(
        "The clues are English, and this site has its own words. Try Solo instead."
    ),
    Reason.NO_CLUED_PICK: gettext_noop(
        "Too few words of that length have clues. Choose another length, or Solo."
    ),
    Reason.GAME_OVER: gettext_noop("This game is over."),
    Reason.NOT_BEGUN: gettext_noop("The game begins when the other player joins."),
    Reason.NOT_YOUR_TURN: gettext_noop("It is not your turn."),
    Reason.STALE: gettext_noop("The ladder has moved on to %(top)s."),
    Reason.STRETCHES_TOO_FAR: gettext_noop(
        "%(word)s is too far from %(top)s: a step adds or drops only one letter."
    ),
    Reason.NOT_ONE_STEP: gettext_noop(
        "%(word)s is not one step from %(top)s. Change, add or drop one letter."
    ),
    Reason.NOT_A_WORD: gettext_noop("%(word)s is not in the word list."),
    Reason.ALREADY_USED: gettext_noop("%(word)s is already on the ladder."),
    Reason.NOT_THE_CLUE: gettext_noop("%(word)s is a word, but does not fit the clue."),
    Reason.LADDER_FULL: gettext_noop(
        "A ladder may have at most %(limit)s words. Only the target may follow."
    ),
    Reason.NO_HINTS: gettext_noop("This game has no hints."),
    Reason.NO_HINTS_LEFT: gettext_noop("You have no hints left."),
    Reason.OUT_OF_REACH: gettext_noop("%(target)s cannot be reached from here."),
    Reason.NO_UNDO: gettext_noop("Moves cannot be undone in %(mode)s."),
    Reason.NOTHING_TO_UNDO: gettext_noop("There is nothing to undo."),
    Reason.NO_TIES: gettext_noop("There are no ties in %(mode)s."),
    Reason.NO_OPPONENT: gettext_noop("There is no other player in %(mode)s."),
    Reason.OPPONENT_NOT_GONE: gettext_noop(
        "You can end the game once the other player has been away for five minutes."
    ),
}

# For each difficulty: with no length asked for, and with one.
_NOTHING_TO_PICK = {
    None: (
        gettext_noop("This site's word list is too small to pick a puzzle from."),
        gettext_noop(
            "This site's word list is too small to pick a puzzle of %(count)s letters from."
        ),
    ),
    Difficulty.EASY: (
        gettext_noop("This site's word list is too small to pick an easy puzzle from."),
        gettext_noop(
            "This site's word list is too small to pick an easy puzzle of %(count)s letters from."
        ),
    ),
    Difficulty.MEDIUM: (
        gettext_noop("This site's word list is too small to pick a medium puzzle from."),
        gettext_noop(
            "This site's word list is too small to pick a medium puzzle of %(count)s letters from."
        ),
    ),
    Difficulty.HARD: (
        gettext_noop("This site's word list is too small to pick a hard puzzle from."),
        gettext_noop(
            "This site's word list is too small to pick a hard puzzle of %(count)s letters from."
        ),
    ),
}


class WordedRefusal(Refusal):
    """A refusal from outside the engine. Whoever raises it gives the whole sentence."""

    def __init__(self, message: str | Promise, code: str = "") -> None:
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
        case Reason.NO_CLUE_FOR_END:
            return _no_clue_for_end(**values)
        case Reason.NO_CLUED_LADDER:
            return _no_clued_ladder(**values)
        case Reason.NOTHING_TO_PICK:
            return _nothing_to_pick(**values)
        case reason:
            return gettext(_SENTENCES[reason]) % {k: _shown(k, v) for k, v in values.items()}


def _shown(name: str, value: Any) -> Any:
    return quoted(value) if name in _WORDS else mode_names()[value] if name == "mode" else value


def _wrong_length(word: str, length: int) -> str:
    play = ngettext("Play a word of %(count)s letter.", "Play a word of %(count)s letters.", length)
    advice = play % {"count": spelled(length)}
    return f"{_length_of(word)} {advice}" if word else advice


def _lengths_differ(start: str, target: str) -> str:
    rule = gettext("They must be the same length.")
    if min(len(start), len(target)) == 1:
        return f"{_length_of(start)} {_length_of(target)} {rule}"
    # Translators: both words have two letters or more.
    both = gettext("%(start)s has %(count)s letters and %(target)s has %(other_count)s letters.")
    counts = {"count": spelled(len(start)), "other_count": spelled(len(target))}
    lengths = both % {"start": quoted(start), "target": quoted(target), **counts}
    return f"{lengths} {rule}"


def _length_of(word: str) -> str:
    has = ngettext("%(word)s has %(count)s letter.", "%(word)s has %(count)s letters.", len(word))
    return has % {"word": quoted(word), "count": spelled(len(word))}


def _not_one_letter(word: str, top: str, changes: int) -> str:
    if changes:
        text = ngettext(
            "%(word)s changes %(count)s letter of %(top)s.",
            "%(word)s changes %(count)s letters of %(top)s.",
            changes,
        )
    else:
        text = gettext("%(word)s changes no letters of %(top)s.")
    return text % {"word": quoted(word), "top": quoted(top), "count": spelled(changes)}


def _no_clue_for_end(word: str) -> str:
    why = gettext("%(word)s has no clue: only common words of three to five letters do.")
    return _with_way_out(why % {"word": quoted(word)})


def _no_clued_ladder(start: str, target: str, word: str | None) -> str:
    if word:
        why = gettext(
            "Every short ladder from %(start)s to %(target)s needs a word that has no clue, "
            "such as %(word)s."
        )
    else:
        why = gettext(
            "Every short ladder from %(start)s to %(target)s needs a word that has no clue."
        )
    words = {"start": quoted(start), "target": quoted(target), "word": quoted(word or "")}
    return _with_way_out(why % words)


def _with_way_out(why: str) -> str:
    advice = gettext("Try other words, or have a puzzle of three to five letters picked for you.")
    return f"{why} {advice}"


def _nothing_to_pick(length: int | None, difficulty: Difficulty | None) -> str:
    any_length, of_length = _NOTHING_TO_PICK[difficulty]
    why = gettext(of_length) % {"count": spelled(length)} if length else gettext(any_length)
    advice = gettext("Choose your own two words instead.")
    return f"{why} {advice}"
