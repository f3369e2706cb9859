"""Proposing dailies: fair, new, and harder as the week goes on."""

import datetime as dt
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from random import Random

from django.utils.translation import gettext as _

from games.engine.puzzles.difficulty import Difficulty, detours
from games.engine.puzzles.picker import ANY_LENGTH, LENGTHS, Prospects, Suits, find_puzzle
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair, solved_starter, starter_titles
from games.web.refusals import NotAllowed
from solver import Dictionary
from solver.languages import ENGLISH

WEEK = (
    (Difficulty.EASY, 4),
    (Difficulty.EASY, 5),
    (Difficulty.MEDIUM, 4),
    (Difficulty.MEDIUM, 5),
    (Difficulty.MEDIUM, 4),
    (Difficulty.HARD, 4),
    (Difficulty.HARD, 5),
)
"""Each day's difficulty and word length, from Monday."""

LATELY = dt.timedelta(days=60)
_IN_THE_MANUAL = frozenset(("cold", "warm"))


class Generator:
    """Proposes unsaved puzzles, each unlike those that it knows of and has proposed."""

    def __init__(
        self, words: Dictionary, random: Random, known: Iterable[tuple[str, str, dt.date | None]]
    ) -> None:
        self._words, self._random = words, random
        example = words.language.example  # the pages give its answer
        self._known = {_IN_THE_MANUAL, frozenset(example[:1] + example[-1:])}
        self._dailies: set[frozenset[str]] = set()
        self._words_on: defaultdict[int, list[str]] = defaultdict(list)  # by the day's ordinal
        self._prospects: Prospects = {}
        self._titles = starter_titles(words.language.code or ENGLISH)
        self._solved_starter = cache(partial(solved_starter, words=words))
        self.early_returns = 0
        """How many proposals had to take a word that was used lately."""
        for start, target, day in known:
            self.note(start, target, day)

    def note(self, start: str, target: str, day: dt.date | None = None) -> None:
        self._known.add(frozenset((start, target)))
        if day:
            self._dailies.add(frozenset((start, target)))
            self._words_on[day.toordinal()] += [start, target]

    def propose(
        self,
        day: dt.date,
        length: int | None = None,
        difficulty: Difficulty | None = None,
        reserve: Iterable[Puzzle] = (),
    ) -> Puzzle:
        """A puzzle for `day`. Raises Refusal if the word list has none left."""
        usual_difficulty, usual_length = WEEK[day.weekday()]
        level = difficulty or usual_difficulty
        lengths = [length] if length else list(dict.fromkeys([usual_length, *LENGTHS]))
        any_lengths = [length] if length else ANY_LENGTH
        recent = self._words_around(day)
        lively = partial(self._is_lively, level)
        ready_made = (
            puzzle
            for puzzle in chain(reserve, self._starters(recent))
            if puzzle.difficulty == level and len(puzzle.start) in lengths
            if self._is_no_daily(*puzzle.pair, puzzle.par) and recent.isdisjoint(puzzle.pair)
            if _has_twist(level, *puzzle.pair, puzzle.par)
        )
        candidates = chain(
            ready_made,
            self._found(lengths, level, lively, recent),
            # A small dictionary soon runs out, and a dull daily is better than none.
            self._found(any_lengths, difficulty, lively, recent),
            self._found(any_lengths, difficulty, self._is_no_daily),
        )
        for puzzle in candidates:
            self.early_returns += not recent.isdisjoint(puzzle.pair)
            self.note(*puzzle.pair, day)
            return puzzle
        raise NotAllowed(
            _("The word list has run out: it is too small to pick another such puzzle.")
        )

    def _starters(self, recent: set[str]) -> Iterator[Puzzle]:
        for pair in self._random.sample(list(self._titles), len(self._titles)):
            is_fresh = recent.isdisjoint(pair) and self._is_new(pair)
            if is_fresh and (solved := self._solved_starter(pair)):
                yield Puzzle.of(solved, title=self._titles[pair])

    def _found(
        self,
        lengths: Iterable[int],
        difficulty: Difficulty | None,
        suits: Suits,
        avoided: Container[str] = (),
    ) -> Iterator[Puzzle]:
        for length in lengths:
            solved = find_puzzle(
                self._words, length, self._random, difficulty, suits, self._prospects, avoided
            )
            if solved:
                yield Puzzle.of(solved)

    def _words_around(self, day: dt.date) -> set[str]:
        near = range(day.toordinal() - LATELY.days, day.toordinal() + LATELY.days + 1)
        return {word for each in near for word in self._words_on.get(each, ())}

    def _is_lively(self, level: Difficulty, start: str, target: str, par: int) -> bool:
        return self._is_new((start, target)) and _has_twist(level, start, target, par)

    def _is_new(self, pair: Pair) -> bool:
        return frozenset(pair) not in self._known

    def _is_no_daily(self, start: str, target: str, par: int) -> bool:
        return frozenset((start, target)) not in self._dailies


def _has_twist(level: Difficulty, start: str, target: str, par: int) -> bool:
    """Only on an easy day will it do to swap in the target's letters one by one."""
    return level is Difficulty.EASY or detours(start, target, par) > 0
