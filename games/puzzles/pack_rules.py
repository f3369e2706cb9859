"""What a pack may hold. Each refusal names the word at fault."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from django.core.exceptions import ValidationError

from games.engine.ladders import next_to
from games.engine.modes.clued import MOST_SET_WORDS
from games.engine.puzzles.solved import solve_puzzle
from games.players.offence import obscenity_in
from games.puzzles.models import MAX_TITLE_LENGTH, check_decency, validate_title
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


def check_entry(entry: PackEntry) -> None:
    """Raises Refusal."""
    check_text(entry.title, "Its title", MAX_TITLE_LENGTH, entry.language)
    if entry.words is not None:
        _check_set_ladder(entry.words, entry.clues or (), entry.language)
        return
    for word in filter(None, entry.pair):
        _check_is_clean(word, entry.language)
    if len(shortest_ladder(*entry.pair, entry.dictionary) or ()) < 2:
        solve_puzzle(*entry.pair, entry.dictionary)  # which says why


def check_word(word: str, language: str) -> None:
    """For a set ladder. It need not be in the word list."""
    if not word:
        raise BadRequest("A word is empty.")
    if not word.isalpha():
        raise BadRequest(f"{quoted(word)} holds something other than letters.")
    if len(word) not in LETTERS:
        raise BadRequest(
            f"{quoted(word)} will not do: a word has {LETTERS[0]} to {LETTERS[-1]} letters."
        )
    _check_is_clean(word, language)


def check_text(text: str, what: str, longest: int, language: str) -> None:
    if len(text) > longest:
        raise BadRequest(f"{what} is over {longest} characters long.")
    try:
        validate_title(text)
        check_decency(text, language_called(language))
    except ValidationError as error:
        raise BadRequest(f"{what} will not do. {error.messages[0]}") from error


def _check_set_ladder(words: Sequence[str], clues: Sequence[str | None], language: str) -> None:
    for word in words[: MOST_SET_WORDS + 1]:
        check_word(word, language)
    if not FEWEST_SET_WORDS <= len(words) <= MOST_SET_WORDS:
        limits = f"A ladder has {FEWEST_SET_WORDS} to {MOST_SET_WORDS} words"
        raise BadRequest(f"{limits}, and this one has {len(words)}.")
    if twice := next((word for word, count in Counter(words).items() if count > 1), None):
        raise BadRequest(f"{quoted(twice)} is on the ladder twice.")
    for top, word in pairwise(words):
        if not next_to(top, word):
            raise BadRequest(f"{quoted(word)} is not one step from {quoted(top)}.")
    if len(clues) != len(words):
        raise BadRequest(f"It has {len(words)} words but {len(clues)} clues. Give null for none.")
    for word, clue, ours in zip(words, clues, site_clues(words, language), strict=True):
        if clue and clue != ours:
            check_text(clue, f"The clue for {quoted(word)}", MAX_CLUE_LENGTH, language)


def _check_is_clean(word: str, language: str) -> None:
    words = listed_words(language)
    tier, known = tier_in(words, word), words.language
    # A slur is in no list. In a language that is not known, the same letters may be innocent.
    is_slur = tier is None and known.code and (word in known.offensive or obscenity_in(word, known))
    if tier is Tier.RUDE or is_slur:
        raise BadRequest(f"{quoted(word)} can be read as a rude word, so a pack cannot have it.")
