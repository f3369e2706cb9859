"""Solving many pairs, each once."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple
from functools import partial

from django.conf import settings
from django.core import signing

from games.engine.puzzles.solved import PuzzleOrFault, SolvedPuzzle, puzzle_or_fault
from games.puzzles.starters import Pair
from games.words import worker_process, workers
from games.words.wordlist import Edits, fresh_words, playable, site_source
from solver import Dictionary

Progress = Callable[[int, int], None]
"""Is told how many pairs are solved, and of how many."""

_MOST_SOLVED_HERE = 100


class BatchSolver:
    """Pairs solved under one state of one language's word list."""

    def __init__(
        self, language: str, words: Dictionary, edits: Edits, progress: Progress | None = None
    ) -> None:
        self.language = language
        self.words, self.edits, self._progress = playable(words), edits, progress
        self.results: dict[Pair, PuzzleOrFault] = {}

    @classmethod
    def now(cls, language: str, memo: str = "", progress: Progress | None = None) -> "BatchSolver":
        """A solver for the list as it stands. A memo written under another list is ignored."""
        batch = cls(language, *fresh_words(language), progress)
        with suppress(signing.BadSignature):
            for figures in signing.loads(memo, salt=batch._salt) if memo else ():
                batch.remember(SolvedPuzzle(*figures))
        return batch

    def memo(self) -> str:
        """What is solved so far, signed, for a form to carry to the next request."""
        solved = [astuple(v) for v in self.results.values() if isinstance(v, SolvedPuzzle)]
        return signing.dumps(solved, salt=self._salt, compress=True)

    def remember(self, solved: SolvedPuzzle) -> None:
        self.results[solved.start, solved.target] = solved

    def solve(self, pairs: Iterable[Pair]) -> None:
        new = [pair for pair in dict.fromkeys(pairs) if pair not in self.results]
        results: Iterable[PuzzleOrFault]
        if len(new) <= _MOST_SOLVED_HERE:
            results = map(partial(puzzle_or_fault, words=self.words), new)
        else:
            source = site_source(self.language, self.edits)
            solve = partial(worker_process.search, puzzle_or_fault, source)
            results = workers.for_pages.map(solve, new)
        for done, (pair, result) in enumerate(zip(new, results, strict=True), start=1):
            self.results[pair] = result
            if self._progress:
                self._progress(done, len(new))

    @property
    def _salt(self) -> str:
        edits = sorted(self.edits.items())
        state = (self.language, settings.LADDER_DICTIONARY, settings.LADDER_FAMILY, edits)
        return hashlib.sha256(repr(state).encode()).hexdigest()
