"""Solving many pairs, each once."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple
from functools import partial

from django.conf import settings
from django.core import signing

from games.curation.workers import map_aside
from games.engine.puzzles import SolvedPuzzle, Verdict, verdict_on
from games.puzzles.starters import Pair
from games.puzzles.wordlist import Edits, fresh_words
from solver import Dictionary

Progress = Callable[[int, int], None]
"""Is told how many pairs are solved, and of how many."""

_MOST_SOLVED_HERE = 100


class Judge:
    """Verdicts under one state of the word list."""

    def __init__(self, words: Dictionary, edits: Edits, progress: Progress | None = None) -> None:
        self.words, self.edits, self._progress = words, edits, progress
        self.verdicts: dict[Pair, Verdict] = {}

    @classmethod
    def now(cls, memo: str = "", progress: Progress | None = None) -> "Judge":
        """A judge of the list as it stands. A memo written under another list is ignored."""
        judge = cls(*fresh_words(), progress)
        with suppress(signing.BadSignature):
            for figures in signing.loads(memo, salt=judge._salt) if memo else ():
                judge.remember(SolvedPuzzle(*figures))
        return judge

    def memo(self) -> str:
        """What is solved so far, signed, for a form to carry to the next request."""
        solved = [astuple(v) for v in self.verdicts.values() if isinstance(v, SolvedPuzzle)]
        return signing.dumps(solved, salt=self._salt, compress=True)

    def remember(self, solved: SolvedPuzzle) -> None:
        self.verdicts[solved.start, solved.target] = solved

    def solve(self, pairs: Iterable[Pair]) -> None:
        new = [pair for pair in dict.fromkeys(pairs) if pair not in self.verdicts]
        verdicts: Iterable[Verdict]
        if len(new) <= _MOST_SOLVED_HERE:
            verdicts = map(partial(verdict_on, words=self.words), new)
        else:
            verdicts = map_aside(partial(verdict_on, words=self._words_for(new)), new)
        for done, (pair, verdict) in enumerate(zip(new, verdicts, strict=True), start=1):
            self.verdicts[pair] = verdict
            if self._progress:
                self._progress(done, len(new))

    def _words_for(self, pairs: list[Pair]) -> Dictionary:
        """Only the lengths in use, and no graphs, so that it is quick to send."""
        lengths = {len(start) for start, _ in pairs}
        return Dictionary.tiered({w: self.words.tier(w) for w in self.words if len(w) in lengths})

    @property
    def _salt(self) -> str:
        state = (settings.LADDER_DICTIONARY, sorted(self.edits.items()))
        return hashlib.sha256(repr(state).encode()).hexdigest()
