"""Proposing dailies: fair, new, and harder as the week goes on."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from random import Random

from games.engine.difficulty import Difficulty, detours
from games.engine.picker import LENGTHS, find_puzzle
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
_LAST_RESORT_LENGTHS = range(3, 13)  # a site's own dictionary may hold long words alone


class Generator:
    """Proposes unsaved puzzles, each unlike those that it knows of and has proposed."""

    def __init__(
        self, words: Dictionary, random: Random, known: Iterable[tuple[str, str, dt.date | None]]
    ) -> None:
        self._words, self._random = words, random
        self._known: set[frozenset[str]] = set()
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
        self, day: dt.date, length: int | None = None, difficulty: Difficulty | None = None
    ) -> Puzzle:
        """A puzzle for `day`. Raises Refusal if the word list has none left."""
        usual_difficulty, usual_length = WEEK[day.weekday()]
        wanted = difficulty or usual_difficulty
        lengths = [length] if length else list(dict.fromkeys([usual_length, *LENGTHS]))
        lively = partial(self._is_lively, day, wanted)

        puzzle = self._starter(day, lengths, wanted)
        # A small dictionary soon runs out, and a dull daily is better than none.
        searches = [(n, wanted, lively) for n in lengths]
        fallbacks = [
            (n, difficulty, suits)
            for suits in (lively, self._is_no_daily)
            for n in ([length] if length else _LAST_RESORT_LENGTHS)
        ]
        for n, level, suits in [] if puzzle else [*searches, *fallbacks]:
            if solved := find_puzzle(self._words, n, self._random, level, suits):
                puzzle = Puzzle.of(solved, date=day)
                break
        if puzzle is None:
            message = "This site's word list is too small to pick another daily puzzle from."
            raise Refusal(Code.NO_LADDER, message)
        self.note(*puzzle.pair, day)
        return puzzle

    def _starter(self, day: dt.date, lengths: list[int], wanted: Difficulty) -> Puzzle | None:
        titles = starter_titles()
        for pair in self._random.sample(list(titles), len(titles)):
            if len(pair[0]) in lengths and self._is_fresh(day, pair):
                solved = solved_starter(pair, self._words)
                suits = solved and self._is_lively(day, wanted, *pair, solved.par)
                if solved and suits and solved.difficulty is wanted:
                    return Puzzle.of(solved, title=titles[pair], date=day)
        return None

    def _is_fresh(self, day: dt.date, pair: Pair) -> bool:
        days = (used for word in pair for used in self._days_of.get(word, ()))
        return frozenset(pair) not in self._known and all(abs(day - d) > LATELY for d in days)

    def _is_lively(
        self, day: dt.date, difficulty: Difficulty, start: str, target: str, par: int
    ) -> bool:
        has_a_twist = difficulty is Difficulty.EASY or detours(start, target, par) > 0
        return has_a_twist and self._is_fresh(day, (start, target))

    def _is_no_daily(self, start: str, target: str, par: int) -> bool:
        return frozenset((start, target)) not in self._dailies
