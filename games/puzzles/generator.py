"""Proposing dailies: fair, new, and harder as the week goes on."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from random import Random

from games.engine.puzzles.difficulty import Difficulty, detours
from games.engine.puzzles.picker import LENGTHS, Suits, find_puzzle
from games.engine.refusals import Code, Refusal
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair, solved_starter, starter_titles
from solver import Dictionary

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
_EXAMPLES = [("cat", "dog"), ("cold", "warm")]  # the pages and the manual give their answers
_LAST_RESORT_LENGTHS = range(3, 13)  # a site's own dictionary may hold long words alone


class Generator:
    """Proposes unsaved puzzles, each unlike those that it knows of and has proposed."""

    def __init__(
        self, words: Dictionary, random: Random, known: Iterable[tuple[str, str, dt.date | None]]
    ) -> None:
        self._words, self._random = words, random
        self._known = set(map(frozenset, _EXAMPLES))
        self._dailies: set[frozenset[str]] = set()
        self._days_of: defaultdict[str, list[dt.date]] = defaultdict(list)
        for start, target, day in known:
            self.note(start, target, day)

    def note(self, start: str, target: str, day: dt.date | None = None) -> None:
        self._known.add(frozenset((start, target)))
        if day:
            self._dailies.add(frozenset((start, target)))
            self._days_of[start].append(day)
            self._days_of[target].append(day)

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
        any_lengths = [length] if length else _LAST_RESORT_LENGTHS
        lively = partial(self._is_lively, day, level)
        ready_made = (
            puzzle
            for puzzle in chain(reserve, self._starters(day))
            if puzzle.difficulty == level and len(puzzle.start) in lengths
            if self._is_no_daily(*puzzle.pair, puzzle.par) and self._is_rested(day, puzzle.pair)
            if _has_twist(level, *puzzle.pair, puzzle.par)
        )
        candidates = chain(
            ready_made,
            self._found(lengths, level, lively),
            # A small dictionary soon runs out, and a dull daily is better than none.
            self._found(any_lengths, difficulty, lively),
            self._found(any_lengths, difficulty, self._is_no_daily),
        )
        for puzzle in candidates:
            self.note(*puzzle.pair, day)
            return puzzle
        message = "This site's word list is too small to pick another daily puzzle from."
        raise Refusal(Code.NO_LADDER, message)

    def _starters(self, day: dt.date) -> Iterator[Puzzle]:
        titles = starter_titles()
        for pair in self._random.sample(list(titles), len(titles)):
            if self._is_fresh(day, pair) and (solved := solved_starter(pair, self._words)):
                yield Puzzle.of(solved, title=titles[pair])

    def _found(
        self, lengths: Iterable[int], difficulty: Difficulty | None, suits: Suits
    ) -> Iterator[Puzzle]:
        for length in lengths:
            if solved := find_puzzle(self._words, length, self._random, difficulty, suits):
                yield Puzzle.of(solved)

    def _is_lively(
        self, day: dt.date, level: Difficulty, start: str, target: str, par: int
    ) -> bool:
        return _has_twist(level, start, target, par) and self._is_fresh(day, (start, target))

    def _is_fresh(self, day: dt.date, pair: Pair) -> bool:
        return frozenset(pair) not in self._known and self._is_rested(day, pair)

    def _is_rested(self, day: dt.date, pair: Pair) -> bool:
        days = (used for word in pair for used in self._days_of.get(word, ()))
        return all(abs(day - used) > LATELY for used in days)

    def _is_no_daily(self, start: str, target: str, par: int) -> bool:
        return frozenset((start, target)) not in self._dailies


def _has_twist(level: Difficulty, start: str, target: str, par: int) -> bool:
    """Only on an easy day will it do to swap in the target's letters one by one."""
    return level is Difficulty.EASY or detours(start, target, par) > 0
