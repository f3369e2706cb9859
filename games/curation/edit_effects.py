"""What a change to the word list would do to puzzles: coming, in packs, and played."""

import math
from copy import copy
from typing import NamedTuple

from games.curation.changes import Change
from games.curation.schedule import Basis
from games.engine.puzzles.solved import PuzzleOrFault, SolvedPuzzle, puzzle_or_fault
from games.play.everyday_par import reachable_everyday_par
from games.puzzles.models import Pack, Puzzle
from games.puzzles.packs import PackEntry, shipped_packs, with_entries
from games.puzzles.starters import Pair
from games.wording.text import quoted
from games.words.wordlist import Edits, playable
from solver import Dictionary
from solver.routes import distances_to
from solver.words import needs_stretch


class WordListChange:
    def __init__(self, before: Dictionary, changes: Edits) -> None:
        self.before, self.after, self.changes = before, before.edited(changes), changes
        self._steps_away: dict[str, int] = {}
        for words in (self.before, self.after):
            for changed in filter(words.__contains__, changes):
                for word, steps in distances_to(changed, words).items():
                    self._steps_away[word] = min(steps, self._steps_away.get(word, steps))

    def reaches(self, pair: Pair, steps: float = math.inf) -> bool:
        """Whether a changed word is an end, or on a way between them of at most so many steps.

        Any word may be on the way of a Stretch puzzle.
        """
        if needs_stretch(*pair) or not self.changes.keys().isdisjoint(pair):
            return True
        away = self._steps_away
        return all(word in away for word in pair) and sum(away[word] for word in pair) <= steps

    def may_alter(self, puzzle: Puzzle) -> bool:
        longest = math.inf if puzzle.fault else puzzle.everyday_par or math.inf
        return self.reaches(puzzle.pair, longest)


class PuzzleUpdate(NamedTuple):
    before: Puzzle
    after: Puzzle
    pack: str = ""
    """The title of the pack, for a pack's puzzle. Its figures are not stored."""
    kept_words: tuple[str, ...] = ()
    """Those that can no longer be played elsewhere, but that a played day's par needs."""

    @property
    def breaks(self) -> bool:
        return bool(self.after.fault) and not self.before.fault

    @property
    def change(self) -> Change:
        change = Change(self.before)
        change.puzzle = self.after
        return change

    @property
    def differences(self) -> list[str]:
        old, new = self.before, self.after
        if new.fault:
            return [new.fault_message] if new.fault_message != old.fault_message else []
        if old.fault:
            return [f"It can be solved again, at par {new.par}."]
        figures = {
            "Par goes from {} to {}.": (old.par, new.par),
            "Fairness goes from {} to {}.": [("unfair", "fair")[each.fair] for each in (old, new)],
            "Par in everyday words goes from {} to {}.": [
                each.everyday_par or "none" for each in (old, new)
            ],
            "Difficulty goes from {} to {}.": (old.difficulty, new.difficulty),
            "The number of shortest ladders goes from {} to {}.": (
                old.ladder_count,
                new.ladder_count,
            ),
        }
        said = [sentence.format(a, b) for sentence, (a, b) in figures.items() if a != b]
        if not said and new.solution != old.solution:
            said = ["Another shortest ladder is shown."]
        return said + [f"{quoted(word)} stays playable on this day." for word in self.kept_words]


def update_of(puzzle: Puzzle, result: PuzzleOrFault) -> PuzzleUpdate:
    """`result` is its pair as the changed list solves it."""
    after = copy(puzzle)
    if isinstance(result, SolvedPuzzle):
        after.take_figures(result)
    else:
        after.mark_broken(result)
    return PuzzleUpdate(puzzle, after)


def pack_updates(edit: WordListChange, language: str) -> list[PuzzleUpdate]:
    """For the curators' packs, listed or not. Packs are played as family games."""
    own = with_entries(Pack.objects.curated().filter(language=language).order_by("pk"))
    replaced = {pack.slug for pack in own}
    packs = [*own, *(pack for pack in shipped_packs(language) if pack.slug not in replaced)]

    def judged(entry: PackEntry, listed: Dictionary) -> Puzzle:
        words = listed.without_rude.with_stretch(entry.stretch)
        unsaved = Puzzle(language=language, start=entry.start, target=entry.target)
        return update_of(unsaved, puzzle_or_fault(entry.pair, words)).after

    updates = (
        PuzzleUpdate(before, judged(entry, edit.after), pack=pack.title)
        for pack in packs
        for entry in pack.entries
        if not entry.words and (entry.stretch or edit.reaches(entry.pair))
        if edit.may_alter(before := judged(entry, edit.before)) or entry.stretch
    )
    return [update for update in updates if update.differences]


def played_day_updates(edit: WordListChange, basis: Basis) -> list[PuzzleUpdate]:
    """A game accepts the words of its stored ladder, so par stays in reach whatever is removed.

    Where another ladder is as good, that is stored instead, and the day needs no exception.
    """
    words, updates = playable(edit.after), []
    puzzles = Puzzle.objects.in_language(basis.language)
    for puzzle in puzzles.filter(date__lte=basis.today).order_by("date"):
        if not (puzzle.date and basis.is_settled(puzzle.date)):
            continue
        after = copy(puzzle)
        lost = [word for word in puzzle.solution if word in edit.changes and word not in words]
        if lost:
            other = puzzle_or_fault(puzzle.pair, words)
            if isinstance(other, SolvedPuzzle) and _is_as_good(other, puzzle):
                after.solution, lost = other.solution, []
        after.everyday_par = reachable_everyday_par(after, words)
        updates.append(PuzzleUpdate(puzzle, after, kept_words=tuple(lost)))
    return [update for update in updates if update.differences]


def _is_as_good(other: SolvedPuzzle, puzzle: Puzzle) -> bool:
    return other.par == puzzle.par and (other.fair or not puzzle.fair)
