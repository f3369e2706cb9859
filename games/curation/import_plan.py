"""Adding a table's rows to the stored puzzles: all of them, or none."""

import hashlib
from collections import Counter
from dataclasses import dataclass

from games.curation import history
from games.curation.batch_solver import BatchSolver
from games.curation.changes import Change, Effect
from games.curation.languages import with_language
from games.curation.row_matcher import Line, Options, RowMatcher
from games.curation.schedule import Basis, Outdated, store
from games.curation.sheets.rows import Problem, Sheet
from games.puzzles.models import Puzzle

_SHOWN = ("language", "start", "target", "date", "title")


@dataclass
class Plan:
    lines: list[Line]
    problems: list[Problem]
    changes: list[Change]
    basis: Basis

    @property
    def bad_rows(self) -> int:
        return len({problem.row for problem in self.problems})

    @property
    def reserved(self) -> list[Puzzle]:
        """Those that lose their day and get no other."""
        return [change.puzzle for change in self.changes if change.effect is Effect.RESERVE]

    @property
    def warnings(self) -> list[str]:
        """For a page that saves without showing each line first."""
        displaced = [f"{puzzle} has made way, and waits in reserve." for puzzle in self.reserved]
        return [*(warning for line in self.lines for warning in line.warnings), *displaced]

    @property
    def summary(self) -> str:
        counts = Counter(line.effect for line in self.lines)
        counts[Effect.RESERVE] = len(self.reserved)  # some have no row
        shown = [effect for effect in Effect if counts[effect] or effect is Effect.ADD]
        return ", ".join(f"{counts[effect]:,} {effect}" for effect in shown)

    @property
    def digest(self) -> str:
        """The same for two plans that would do the same."""
        changes = [(c.is_new, c.old_date, c.old_title, _shown(c.puzzle)) for c in self.changes]
        return hashlib.sha256(repr(changes).encode()).hexdigest()


def plan_import(sheet: Sheet, batch: BatchSolver, **options: bool) -> Plan:
    """What importing would do, under these `Options`."""
    # Solved first, since that takes long enough for the calendar to change.
    stored = set(Puzzle.objects.in_language(batch.language).values_list("start", "target", "date"))
    batch.solve(row.pair for row in sheet.rows if (*row.pair, row.date) not in stored)
    basis = Basis.now(batch.language)._replace(edits=batch.edits)
    matcher = RowMatcher(sheet, batch, basis, Options(**options))
    lines = matcher.lines()
    changes = [change for change in matcher.changes if change.effect is not Effect.NONE]
    return Plan(lines, sorted(matcher.problems), changes, basis)


def apply_import(plan: Plan, curator_id: int | None = None, how: str = "Import") -> None:
    """Raises Outdated, and changes nothing, if what the plan rests on has changed."""
    if plan.problems:
        raise ValueError("A plan with bad rows cannot be applied.")
    puzzles = [change.puzzle for change in plan.changes]
    vacating = [change.puzzle for change in plan.changes if change.gives_up_day]
    try:
        store(puzzles, plan.basis, vacating)
    except Outdated:
        if set(map(_shown, puzzles)) <= set(Puzzle.objects.values_list(*_SHOWN)):
            return  # the same form was sent twice, and the other request has done it all
        raise
    if curator_id and puzzles:
        summary = with_language(plan.summary, plan.basis.language)
        history.record(curator_id, how, plan.changes, summary)


def _shown(puzzle: Puzzle) -> tuple[object, ...]:
    return tuple(getattr(puzzle, name) for name in _SHOWN)
