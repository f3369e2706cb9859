"""Choosing the Clued ladders that go on worksheets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from random import SystemRandom
from typing import Self

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.modes import MODES
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import DEFAULT_LENGTH
from games.engine.puzzles.solved import SolvedPuzzle
from games.engine.puzzles.themes import FairPair, near_pairs
from games.engine.refusals import Refusal
from games.play.secrets import Secret, given_away
from games.play.set_up import chosen_for, picked_for
from games.puzzles.models import Puzzle
from games.puzzles.pack_rules import MOST_PUZZLES
from games.puzzles.packs import ListedPack, listed_packs, site_clues
from games.puzzles.starters import Pair, starter_titles
from games.puzzles.titles import title_of
from games.web.refusals import NotAllowed
from games.words.wordlist import site_words
from solver.meanings import has_clues
from solver.words import needs_stretch

_MOST_WORDS_ON_A_HALF = 7
_CLUED = MODES["clued"]


@dataclass(frozen=True)
class Worksheet:
    title: str
    ladder: list[str]
    clues: list[str]
    """One for each word."""

    @classmethod
    def of(cls, puzzle: SolvedPuzzle) -> Self:
        title = title_of((puzzle.start, puzzle.target), puzzle.language)
        return cls(title, puzzle.solution, site_clues(puzzle.solution, puzzle.language))

    @property
    def pair(self) -> Pair:
        return self.ladder[0], self.ladder[-1]

    @property
    def rungs(self) -> list[tuple[str, str]]:
        """The words to find, with their clues."""
        return list(zip(self.ladder, self.clues, strict=True))[1:]

    @property
    def stretch(self) -> bool:
        return needs_stretch(*self.ladder)

    @property
    def longest(self) -> int:
        return max(map(len, self.ladder))

    @property
    def bank(self) -> list[str]:
        """The answers, in an order that does not give theirs away."""
        return sorted(self.ladder[1:])


def on_sheets(worksheets: list[Worksheet], *, two_to_a_sheet: bool) -> list[list[Worksheet]]:
    """In their order, but for a short one that fills the half that an earlier one has left."""
    sheets: list[list[Worksheet]] = []
    half_full = None
    for each in worksheets:
        is_short = two_to_a_sheet and len(each.ladder) <= _MOST_WORDS_ON_A_HALF
        if is_short and half_full:
            half_full.append(each)
            half_full = None
        else:
            sheets.append([each])
            half_full = sheets[-1] if is_short else half_full
    return sheets


def of_pair(pair: Pair, language: str, *, stretch: bool = False) -> Worksheet:
    return Worksheet.of(_clued(pair, language, stretch=stretch))


def of_pack(pack: ListedPack) -> list[Worksheet]:
    sheets = [
        Worksheet(entry.title, ladder, entry.clues_for(ladder))
        for entry in pack.entries[:MOST_PUZZLES]
        if (ladder := entry.clued_ladder)
    ]
    if not sheets:
        raise NotAllowed(_("No puzzle of this pack has clues. Try another pack."))
    return sheets


def picked(
    length: int | None,
    difficulty: Difficulty | None,
    count: int,
    secrets: list[Secret],
    language: str,
) -> list[Worksheet]:
    """Titled puzzles first. No two share an end, so a small word list may give fewer."""
    untitled = (
        picked_for(_CLUED, site_words(language), length, difficulty) for _ in range(5 * count)
    )
    sheets, ends = [], set[str]()
    for puzzle in chain(_titled(length or DEFAULT_LENGTH, difficulty, language), untitled):
        pair = puzzle.start, puzzle.target
        if ends.isdisjoint(pair) and not given_away(puzzle.solution, secrets):
            ends.update(pair)
            sheets.append(Worksheet.of(puzzle))
        if len(sheets) == count:
            break
    return sheets


def printable_near(pair: Pair, language: str) -> list[FairPair]:
    words = site_words(language)
    near = near_pairs(*pair, words)
    return [each for each in near if each.in_common_words and has_clues(each[:2], words)]


def _titled(length: int, difficulty: Difficulty | None, language: str) -> Iterator[SolvedPuzzle]:
    in_packs = (
        entry.pair
        for pack in listed_packs(language)
        for entry in pack.entries
        if entry.title and not (entry.stretch or entry.words)
    )
    coming = Puzzle.objects.filter(date__gte=timezone.localdate(), language=language)
    secret = set(map(frozenset, coming.values_list("start", "target")))
    jarring = site_words(language).language.jarring
    pairs = [pair for pair in (*starter_titles(language), *in_packs) if len(pair[0]) == length]
    for pair in SystemRandom().sample(pairs, len(pairs)):
        with suppress(Refusal):
            puzzle = _clued(pair, language)
            is_fit = frozenset(pair) not in secret and jarring.isdisjoint(puzzle.solution)
            if is_fit and difficulty in (None, puzzle.difficulty):
                yield puzzle


def _clued(pair: Pair, language: str, *, stretch: bool = False) -> SolvedPuzzle:
    return chosen_for(_CLUED, site_words(language).suited_to(*pair).with_stretch(stretch), *pair)
