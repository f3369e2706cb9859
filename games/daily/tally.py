"""How everyone did on a day."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from games.daily.models import Attempt
from games.puzzles.models import Puzzle

BANDS = ("Par", "With hints", "+1", "+2", "More", "Gave up")


@dataclass(frozen=True)
class Bar:
    band: str
    players: int
    percent: int


def band_of(over_par: int | None, hints: int) -> str:
    if over_par is None:
        return "Gave up"
    if over_par == 0:
        return "With hints" if hints else "Par"
    return f"+{over_par}" if over_par <= 2 else "More"


def tally(puzzle: Puzzle) -> list[Bar]:
    """The finished, scored attempts at a puzzle, band by band. One query."""
    finished = Attempt.objects.finished().filter(puzzle=puzzle)
    players: Counter[str] = Counter()
    for over_par, hints, count in finished.values_list("over_par", "hints").annotate(Count("pk")):
        players[band_of(over_par, hints)] += count
    total = players.total() or 1
    return [Bar(band, players[band], round(100 * players[band] / total)) for band in BANDS]


def others_on_route(attempt: Attempt) -> int:
    """How many other players reached the target by the same words."""
    alike = Attempt.objects.filter(puzzle=attempt.puzzle_id, route=attempt.route, scored__in=[True])
    return alike.count() - 1
