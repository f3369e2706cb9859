"""What a pack may hold. Each refusal names the word at fault."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine.ladders import next_to
from games.engine.modes.clued import MOST_SET_WORDS
from games.engine.puzzles.solved import solve_puzzle
from games.players.offence import obscenity_in
from games.puzzles.models import (
    MAX_DESCRIPTION_LENGTH,
    MAX_TITLE_LENGTH,
    check_decency,
    validate_title,
)
from games.puzzles.packs import PackEntry, site_clues
from games.web.refusals import BadRequest
from games.wording.text import quoted
from games.words.wordlist import listed_words, tier_in
from solver import shortest_ladder
from solver.languages import language_called
from solver.words import Tier

MOST_PUZZLES, MOST_PACKS, MOST_PASTED = 50, 200, 100
FEWEST_SET_WORDS = 3
LETTERS = range(2, 13)
MAX_CLUE_LENGTH = 120


class TextRule(NamedTuple):
    """How long a kind of text may be, and the untranslated sentences that refuse it."""

    longest: int
    too_long: str
    unfit: str


PACK_TITLE = TextRule(
    MAX_TITLE_LENGTH,
    gettext_noop("The pack's title is over %(most)s characters long."),
    gettext_noop("The pack's title will not do."),
)
DESCRIPTION = TextRule(
    MAX_DESCRIPTION_LENGTH,
    gettext_noop("The description is over %(most)s characters long."),
    gettext_noop("The description will not do."),
)
_PUZZLE_TITLE = TextRule(
    MAX_TITLE_LENGTH,
    # Translators: a puzzle's title.
    gettext_noop("Its title is over %(most)s characters long."),
    gettext_noop("Its title will not do."),
)
_CLUE = TextRule(
    MAX_CLUE_LENGTH,
    gettext_noop("The clue for %(word)s is over %(most)s characters long."),
    gettext_noop("The clue for %(word)s will not do."),
)


def check_size(entries: Sequence[PackEntry]) -> None:
    if len(entries) > MOST_PUZZLES:
        raise BadRequest(_("A pack has at most %(most)s puzzles.") % {"most": MOST_PUZZLES})


def check_entry(entry: PackEntry) -> None:
    """Raises Refusal."""
    check_text(entry.title, _PUZZLE_TITLE, entry.language)
    if entry.words is not None:
        _check_set_ladder(entry.words, entry.clues or (), entry.language)
        return
    for word in filter(None, entry.pair):
        _check_is_clean(word, entry.language)
    if len(shortest_ladder(*entry.pair, entry.dictionary) or ()) < 2:
        solve_puzzle(*entry.pair, entry.dictionary)  # which says why


def check_word(word: str, language: str, typed: str = "") -> None:
    """For a set ladder. It need not be in the word list. A refusal names it as `typed`."""
    named = quoted(typed or word)
    if not word:
        raise BadRequest(_("A word is empty."))
    if not word.isalpha():
        message = _("%(word)s holds something other than letters.")
        raise BadRequest(message % {"word": named})
    if len(word) not in LETTERS:
        message = _("%(word)s will not do: a word has %(fewest)s to %(most)s letters.")
        raise BadRequest(message % {"word": named, "fewest": LETTERS[0], "most": LETTERS[-1]})
    _check_is_clean(word, language, typed)


def check_text(text: str, rule: TextRule, language: str, word: str = "") -> None:
    """`word` is the one whose clue it is."""
    values = {"most": rule.longest, "word": quoted(word)}
    if len(text) > rule.longest:
        raise BadRequest(_(rule.too_long) % values)
    try:
        validate_title(text)
        check_decency(text, language_called(language))
    except ValidationError as error:
        unfit = _(rule.unfit) % values
        raise BadRequest(f"{unfit} {error.messages[0]}") from error


def _check_set_ladder(words: Sequence[str], clues: Sequence[str | None], language: str) -> None:
    for word in words[: MOST_SET_WORDS + 1]:
        check_word(word, language)
    if not FEWEST_SET_WORDS <= len(words) <= MOST_SET_WORDS:
        message = _("A ladder has %(fewest)s to %(most)s words, and this one has %(count)s.")
        limits = {"fewest": FEWEST_SET_WORDS, "most": MOST_SET_WORDS}
        raise BadRequest(message % {"count": len(words), **limits})
    if twice := next((word for word, count in Counter(words).items() if count > 1), None):
        raise BadRequest(_("%(word)s is on the ladder twice.") % {"word": quoted(twice)})
    for top, word in pairwise(words):
        if not next_to(top, word):
            message = _("%(word)s is not one step from %(top)s.")
            raise BadRequest(message % {"word": quoted(word), "top": quoted(top)})
    if len(clues) != len(words):
        # Translators: for programmers, about a ladder. Leave "null" as it is.
        message = _("It has %(words)s words but %(clues)s clues. Give null for none.")
        raise BadRequest(message % {"words": len(words), "clues": len(clues)})
    for word, clue, ours in zip(words, clues, site_clues(words, language), strict=True):
        if clue and clue != ours:
            check_text(clue, _CLUE, language, word)


def _check_is_clean(word: str, language: str, typed: str = "") -> None:
    words = listed_words(language)
    tier, known = tier_in(words, word), words.language
    # A slur is in no list. In a language that is not known, the same letters may be innocent.
    is_slur = tier is None and known.code and (word in known.offensive or obscenity_in(word, known))
    if tier is Tier.RUDE or is_slur:
        message = _("%(word)s can be read as a rude word, so a pack cannot have it.")
        raise BadRequest(message % {"word": quoted(typed or word)})
