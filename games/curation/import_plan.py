"""Adding a table's rows to the stored puzzles: all of them, or none."""

import datetime as dt
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import StrEnum

from django.core.exceptions import ValidationError

from games.curation.advice import warnings_on
from games.curation.batch_solver import BatchSolver
from games.curation.bulk import PreparedSave
from games.curation.schedule import Basis, store
from games.curation.sheets.dates import spelled
from games.curation.sheets.rows import Problem, Row, Sheet
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair


class Effect(StrEnum):
    ADD = "new"
    SCHEDULE = "given a day"
    RETITLE = "retitled"
    NONE = "already there"


@dataclass
class Line:
    row: Row
    effect: Effect
    puzzle: Puzzle
    warnings: list[str] = field(default_factory=list)


@dataclass
class Plan:
    lines: list[Line]
    problems: list[Problem]
    displaced: list[Puzzle]
    """Those that lose their day."""
    basis: Basis

    @property
    def changes(self) -> list[Line]:
        return [line for line in self.lines if line.effect is not Effect.NONE]

    @property
    def bad_rows(self) -> int:
        return len({problem.row for problem in self.problems})

    @property
    def summary(self) -> str:
        counts = Counter(line.effect for line in self.lines)
        shown = [effect for effect in Effect if counts[effect] or effect is Effect.ADD]
        parts = [f"{counts[effect]:,} {effect}" for effect in shown]
        kept = {line.puzzle.pk for line in self.lines if line.effect is Effect.SCHEDULE}
        if reserved := sum(puzzle.pk not in kept for puzzle in self.displaced):
            parts.append(f"{reserved:,} moved to the reserve")
        return ", ".join(parts)


def plan_import(sheet: Sheet, batch: BatchSolver, *, replace: bool = False) -> Plan:
    """What importing would do. With `replace`, a row may take an unplayed puzzle's day."""
    # Solved first, since that takes long enough for the calendar to change.
    stored = set(Puzzle.objects.exclude(date=None).values_list("start", "target", "date"))
    batch.solve(row.pair for row in sheet.rows if (*row.pair, row.date) not in stored)
    basis = Basis.now()._replace(edits=batch.edits)
    return _Planner(sheet, batch, basis, replace).plan()


def apply_import(plan: Plan) -> None:
    """Raises Outdated, and changes nothing, if what the plan rests on has changed."""
    if plan.problems:
        raise ValueError("A plan with bad rows cannot be applied.")
    store(PreparedSave(line.puzzle for line in plan.changes), plan.basis, vacating=plan.displaced)


class _Planner:
    """Matches each row to the stored puzzle that it stands for, if there is one."""

    def __init__(self, sheet: Sheet, batch: BatchSolver, basis: Basis, replace: bool) -> None:
        self.rows, self.batch, self.basis, self.replace = sheet.rows, batch, basis, replace
        self.problems = list(sheet.problems)
        self.displaced: list[Puzzle] = []
        self.holders: dict[dt.date, Puzzle] = {}
        self.spare: defaultdict[Pair, list[Puzzle]] = defaultdict(list)
        self.alike: defaultdict[Pair, list[Puzzle]] = defaultdict(list)
        for puzzle in Puzzle.objects.order_by("pk"):
            self.alike[puzzle.pair].append(puzzle)
            if puzzle.date:
                self.holders[puzzle.date] = puzzle
            else:
                self.spare[puzzle.pair].append(puzzle)

    def plan(self) -> Plan:
        self.check_titles()
        self.check_days()
        lines = {row: line for row in self.rows if (line := self.as_stored(row))}
        # Rows with a day have the first claim on a puzzle in reserve.
        for row in sorted(self.rows, key=lambda row: row.date is None):
            if row not in lines and (line := self.as_stored(row) or self.as_change(row)):
                lines[row] = line
        ordered = [lines[row] for row in self.rows if row in lines]
        self.add_warnings(ordered)
        return Plan(ordered, sorted(self.problems), self.displaced, self.basis)

    def check_titles(self) -> None:
        for row in self.rows:
            try:
                Puzzle._meta.get_field("title").run_validators(row.title)
            except ValidationError as error:
                self.refuse(row, f"Title: {error.messages[0]}")

    def check_days(self) -> None:
        claims: dict[dt.date, Row] = {}
        for row in self.rows:
            if row.date is None:
                continue
            day, holder = spelled(row.date), self.holders.get(row.date)
            first = claims.setdefault(row.date, row)
            if first is not row and (first.pair, first.title) != (row.pair, row.title):
                self.refuse(row, f"{day} is already taken by row {first.number}.")
            elif first is not row or (holder and holder.pair == row.pair):
                continue
            elif row.date < self.basis.today:
                self.refuse(row, f"{day} is in the past.")
            elif holder and self.basis.is_settled(row.date):
                self.refuse(row, f"{day} is taken by {holder}, which has been played.")
            elif holder and not (self.replace or holder.picked):
                hint = "Choose another day, or the option to replace."
                self.refuse(row, f"{day} is taken by {holder}. {hint}")
            elif holder:
                self.displaced.append(self.holders.pop(row.date))
                self.spare[holder.pair].append(holder)

    def as_stored(self, row: Row) -> Line | None:
        """The line of a row that says nothing new."""
        if row.date:
            holder = self.holders.get(row.date)
            candidates = [holder] if holder and holder.pair == row.pair else []
        else:
            candidates = [*self.spare[row.pair], *self.alike[row.pair]]
        for puzzle in candidates:
            if row.title in ("", puzzle.title):
                if puzzle in self.spare[row.pair]:
                    self.spare[row.pair].remove(puzzle)
                return Line(row, Effect.NONE, puzzle)
        return None

    def as_change(self, row: Row) -> Line | None:
        holder = self.holders.get(row.date) if row.date else None
        if holder and holder.pair == row.pair:
            effect, puzzle = Effect.RETITLE, holder
        else:
            self.batch.solve([row.pair])
            result = self.batch.results[row.pair]
            if isinstance(result, str):
                self.refuse(row, result)
                return None
            if spare := self.spare[row.pair]:
                effect, puzzle = Effect.SCHEDULE if row.date else Effect.RETITLE, spare.pop(0)
            else:
                effect, puzzle = Effect.ADD, Puzzle()
                self.alike[row.pair].append(puzzle)
            puzzle.take_figures(result)
            puzzle.date, puzzle.picked = row.date, False
            if row.date:
                self.holders.setdefault(row.date, puzzle)
        puzzle.title = row.title or puzzle.title
        return Line(row, effect, puzzle)

    def add_warnings(self, lines: list[Line]) -> None:
        days: defaultdict[frozenset[str], list[dt.date]] = defaultdict(list)
        for day, puzzle in sorted(self.holders.items()):
            days[frozenset(puzzle.pair)].append(day)
        for line in lines:
            if line.effect in (Effect.ADD, Effect.SCHEDULE):
                line.warnings = warnings_on(line.puzzle, days[frozenset(line.puzzle.pair)][:2])

    def refuse(self, row: Row, reason: str) -> None:
        self.problems.append(Problem(row.number, reason))
