"""Which stored puzzle each row of a table stands for. One pair is one puzzle, bar repeats."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from django.core.exceptions import ValidationError

from games.curation.advice import already_a_daily, warnings_on
from games.curation.batch_solver import BatchSolver
from games.curation.changes import Change, Effect
from games.curation.schedule import Basis
from games.curation.sheets.dates import spelled
from games.curation.sheets.rows import Problem, PuzzleRow, Sheet
from games.curation.titles import check_title
from games.engine.puzzles.solved import SolvedPuzzle
from games.engine.refusals import Refusal
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair
from games.wording.refusals import message_of


class Options(NamedTuple):
    replace: bool = False
    """Rows may move unplayed puzzles, take their days, or send them to the reserve."""
    repeat: bool = False
    """A pair that has a day keeps it, and its row makes another puzzle."""
    exact_titles: bool = False
    """An empty title clears the stored one."""


@dataclass
class Line:
    row: PuzzleRow
    change: Change
    is_first: bool
    """Whether no other row stands for its puzzle already."""
    warnings: list[str] = field(default_factory=list)

    @property
    def puzzle(self) -> Puzzle:
        return self.change.puzzle

    @property
    def effect(self) -> Effect:
        return self.change.effect if self.is_first else Effect.NONE


class RowMatcher:
    """Alters puzzles in memory only. `changes` then holds every puzzle, altered or not."""

    def __init__(self, sheet: Sheet, batch: BatchSolver, basis: Basis, options: Options) -> None:
        self.problems = list(sheet.problems)
        stored = Puzzle.objects.in_language(basis.language).order_by("pk")
        self.changes = [Change(puzzle) for puzzle in stored]
        self._rows, self._batch, self._basis, self._options = sheet.rows, batch, basis, options
        self._states_days = sheet.has_date_column
        self._holders = {each.old_date: each for each in self.changes if each.old_date}
        self._free: defaultdict[Pair, list[Change]] = defaultdict(list)
        self._claimed: defaultdict[Pair, list[Change]] = defaultdict(list)
        for change in self.changes:
            self._free[change.puzzle.pair].append(change)
        self._days_given: defaultdict[Pair, set[dt.date]] = defaultdict(set)
        for row in sheet.rows:
            if row.date:
                self._days_given[row.pair].add(row.date)

    def lines(self) -> list[Line]:
        self._check_titles()
        self._check_days()
        lines = {row: self._line(row) for row in sorted(self._rows, key=self._precedence)}
        ordered = [line for row in self._rows if (line := lines[row])]
        self._add_warnings(ordered)
        return ordered

    def _check_titles(self) -> None:
        stored = {(change.puzzle.pair, change.old_title) for change in self.changes}
        for row in (row for row in self._rows if (row.pair, row.title) not in stored):
            try:
                check_title(row.title, self._basis.language)
            except ValidationError as error:
                self._refuse(row, f"Title: {error.messages[0]}")

    def _check_days(self) -> None:
        """Refuse the days that cannot be had, and empty the others."""
        claims: dict[dt.date, PuzzleRow] = {}
        for row in self._rows:
            if row.date is None:
                continue
            day, held = spelled(row.date), self._holders.get(row.date)
            first = claims.setdefault(row.date, row)
            if first is not row and (first.pair, first.title) != (row.pair, row.title):
                self._refuse(row, f"{day} is already taken by row {first.number}.")
            elif first is not row or self._holder_for(row):
                continue
            elif row.date < self._basis.today:
                self._refuse(row, f"{day} is in the past.")
            elif held and self._is_settled(held):
                self._refuse(row, f"{day} is taken by {held.puzzle}, which has been played.")
            elif held and not self._may_move(held):
                hint = "Choose another day, or the option to replace."
                self._refuse(row, f"{day} is taken by {held.puzzle}. {hint}")
            elif held:
                self._move(held, None)

    def _precedence(self, row: PuzzleRow) -> tuple[bool, bool]:
        """Rows with a day have the first claim on a puzzle, and then those that match it best."""
        if row.date:
            return False, not self._holder_for(row)
        return True, all(each.old_title != row.title for each in self._free[row.pair])

    def _line(self, row: PuzzleRow) -> Line | None:
        change = self._for_a_day(row) if row.date else self._for_no_day(row)
        if change is None:
            return None
        line = Line(row, change, is_first=change not in self._claimed[row.pair])
        puzzle = change.puzzle
        if line.is_first:
            self._claimed[row.pair].append(change)
            if not change.is_new:
                self._free[row.pair].remove(change)
            if row.title or self._options.exact_titles:
                puzzle.title = row.title
        elif not puzzle.title:
            puzzle.title = row.title
        elif row.title not in ("", puzzle.title):
            line.warnings.append(f"{puzzle} is in another row too, and has that row's title.")
        if puzzle.date and not row.date and line.is_first and self._states_days:
            why = "it is past or played" if self._is_settled(change) else "replacing was not chosen"
            line.warnings.append(f"{puzzle} keeps its day, {spelled(puzzle.date)}: {why}.")
        return line

    def _for_a_day(self, row: PuzzleRow) -> Change | None:
        if holder := self._holder_for(row):
            return holder
        if (solved := self._solved(row)) is None:
            return None
        free, repeat = self._free[row.pair], self._options.repeat
        usable = [c for c in free if not c.puzzle.date or (self._may_move(c) and not repeat)]
        if usable:
            # Where a pair is stored twice, the one that had a day is the one that was moved.
            change = min(usable, key=lambda c: (not c.old_date, c.old_title != row.title))
        elif free and not self._is_repeated(row.pair):
            self._refuse_repeat(row, free[-1])
            return None
        else:
            change = self._new()
        change.puzzle.take_figures(solved)
        change.puzzle.picked = False
        self._move(change, row.date)
        return change

    def _for_no_day(self, row: PuzzleRow) -> Change | None:
        free, claimed = self._free[row.pair], self._claimed[row.pair]
        if self._options.repeat:
            free = [c for c in free if not c.puzzle.date]
        if self._is_repeated(row.pair):  # the row stands for a puzzle in reserve, under its title
            claimed = [c for c in claimed if not c.puzzle.date if row.title in ("", c.puzzle.title)]
        if free:
            change = min(free, key=lambda c: (bool(c.puzzle.date), c.old_title != row.title))
            if self._options.replace and self._states_days and not self._is_settled(change):
                self._move(change, None)
            return change
        if claimed:
            return claimed[0]
        if (solved := self._solved(row)) is None:
            return None
        change = self._new()
        change.puzzle.take_figures(solved)
        return change

    def _holder_for(self, row: PuzzleRow) -> Change | None:
        held = self._holders.get(row.date) if row.date else None
        return held if held and held.puzzle.pair == row.pair else None

    def _is_repeated(self, pair: Pair) -> bool:
        """A table that gives a pair two days asks for that, as an export with repeats does."""
        return self._options.repeat or len(self._days_given[pair]) > 1

    def _is_settled(self, change: Change) -> bool:
        return change.old_date is not None and self._basis.is_settled(change.old_date)

    def _may_move(self, change: Change) -> bool:
        return (self._options.replace or change.puzzle.picked) and not self._is_settled(change)

    def _move(self, change: Change, day: dt.date | None) -> None:
        if change.puzzle.date:
            del self._holders[change.puzzle.date]
        change.puzzle.date = day
        if day:
            self._holders.setdefault(day, change)

    def _new(self) -> Change:
        self.changes.append(Change(Puzzle(language=self._basis.language)))
        return self.changes[-1]

    def _solved(self, row: PuzzleRow) -> SolvedPuzzle | None:
        self._batch.solve([row.pair])
        if isinstance(result := self._batch.results[row.pair], Refusal):
            self._refuse(row, message_of(result))
            return None
        return result

    def _add_warnings(self, lines: list[Line]) -> None:
        days: defaultdict[frozenset[str], list[dt.date]] = defaultdict(list)
        for day, change in sorted(self._holders.items()):
            days[frozenset(change.puzzle.pair)].append(day)
        for line in lines:
            if line.effect in (Effect.ADD, Effect.SCHEDULE):
                line.warnings += warnings_on(line.puzzle, days[frozenset(line.puzzle.pair)][:2])

    def _refuse_repeat(self, row: PuzzleRow, stored: Change) -> None:
        move = "" if self._is_settled(stored) else "replace, which moves it, or to "
        self._refuse(row, f"{already_a_daily(stored.puzzle)} Choose the option to {move}repeat it.")

    def _refuse(self, row: PuzzleRow, reason: str) -> None:
        self.problems.append(Problem(row.number, reason))
