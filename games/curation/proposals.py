"""Proposals for the calendar's gaps. Nothing here is stored."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import F
from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.curation.advice import pairs_to_try
from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import Plan, plan_import
from games.curation.row_matcher import Line
from games.curation.sheets.dates import spelled
from games.curation.sheets.rows import Problem, PuzzleRow, Sheet
from games.engine.puzzles.difficulty import Difficulty
from games.engine.refusals import Refusal
from games.puzzles.dailies import site_generator
from games.puzzles.generator import LATELY
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair, starter_titles

USUAL_DAYS = 30


def gaps(days: int, language: str) -> list[dt.date]:
    """Those of the next `days` days, from today, that have no puzzle."""
    coming = [timezone.localdate() + dt.timedelta(days=n) for n in range(days)]
    taken = Puzzle.objects.in_language(language).filter(date__range=(coming[0], coming[-1]))
    return sorted(set(coming) - set(taken.values_list("date", flat=True)))


class Proposer:
    """Offers the reserve's puzzles first, then the starter set's, then new ones."""

    def __init__(
        self,
        batch: BatchSolver,
        length: int | None = None,
        difficulty: Difficulty | None = None,
        *,
        proposed: Iterable[PuzzleRow] = (),
        turned_down: Iterable[Pair] = (),
    ) -> None:
        self._batch, self._length, self._difficulty = batch, length, difficulty
        self._generator = site_generator(batch.language)
        unwanted = set(turned_down)
        for pair in unwanted:
            self._generator.note(*pair)
        for row in proposed:
            self._generator.note(*row.pair, row.date)
        # What the site picked and a curator then replaced is not offered again.
        waiting = Puzzle.objects.in_language(batch.language).reserve()
        reserve = waiting.filter(fair=True, picked=False).order_by("pk")
        self._reserve = [puzzle for puzzle in reserve if puzzle.pair not in unwanted]

    def row_for(self, number: int, day: dt.date) -> PuzzleRow:
        """Raises Refusal if the word list has no more puzzles of this kind."""
        puzzle = self._generator.propose(day, self._length, self._difficulty, self._reserve)
        if puzzle.pk is None:
            self._batch.remember(puzzle.solved())
        return PuzzleRow(number, puzzle.start, puzzle.target, puzzle.title, day)

    @property
    def shortage(self) -> str:
        """Empty, unless the rule on recent words has had to give way."""
        if not (count := self._generator.early_returns):
            return ""
        return (
            f"The word list has run out of such puzzles with fresh words, so {count} "
            f"proposal{pluralize(count, ' shares,s share')} a start or a target with another daily "
            f"within {LATELY.days} days."
        )


@dataclass
class Proposal:
    """A row of the page, which the curator may have typed over."""

    row: PuzzleRow
    language: str
    offered_title: str | None
    """While the row has this title, the curator has chosen none."""
    note: str = ""
    line: Line | None = None
    problems: list[str] = field(default_factory=list)
    is_refused: bool = False
    """Whether its words are no puzzle."""

    @property
    def advice(self) -> str:
        is_unfair = self.line is not None and not self.line.puzzle.fair
        return pairs_to_try(*self.row.pair, self.language) if self.is_refused or is_unfair else ""

    def swap_with(self, other: "Proposal") -> None:
        """Each keeps its day, and takes the other's puzzle."""
        mine, theirs = self.row, other.row
        self.row = theirs._replace(number=mine.number, date=mine.date)
        other.row = mine._replace(number=theirs.number, date=theirs.date)
        self.offered_title, other.offered_title = other.offered_title, self.offered_title


def plan_fill(proposals: list[Proposal], batch: BatchSolver, choices: dict[str, bool]) -> Plan:
    """Gives each proposal its line and its problems. One with no words stays a gap."""
    _offer_titles(proposals, batch.language)
    sheet = Sheet([each.row for each in proposals if any(each.row.pair)])
    firsts: dict[Pair, PuzzleRow] = {}
    for row in sheet.rows:
        first = firsts.setdefault(row.pair, row)
        if first is not row and first.date and not choices["repeat"]:
            why = (
                f"This pair is down for {spelled(first.date)} too. Change one, or choose to repeat."
            )
            sheet.problems.append(Problem(row.number, why))
    plan = plan_import(sheet, batch, exact_titles=True, **choices)
    lines = {line.row.number: line for line in plan.lines}
    for each in proposals:
        each.line = lines.get(each.row.number)
        each.is_refused = isinstance(batch.results.get(each.row.pair), Refusal)
        each.problems = [why for number, why in plan.problems if number == each.row.number]
    return plan


def _offer_titles(proposals: list[Proposal], language: str) -> None:
    """Unless the curator has typed or cleared a title, a row has the one that its pair has now."""
    puzzles = Puzzle.objects.in_language(language)
    stored = puzzles.order_by(F("date").asc(nulls_last=True), "-pk")  # the last one counts
    titles = starter_titles(language) | {
        (start, target): title
        for start, target, title in stored.values_list("start", "target", "title")
    }
    for each in proposals:
        if each.row.title == each.offered_title:
            each.offered_title = titles.get(each.row.pair, "")
            each.row = each.row._replace(title=each.offered_title)
