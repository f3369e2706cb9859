"""How everyone did on a day."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count
from django.utils.translation import pgettext

from games.daily.models import Attempt
from games.puzzles.models import Puzzle


@dataclass(frozen=True)
class Bar:
    band: str
    players: int
    percent: int


def _bands() -> tuple[str, ...]:
    return (
        # Translators: the rows of a chart of how everyone did, from the best to the worst.
        pgettext("row of results", "Par"),
        pgettext("row of results", "With hints"),
        "+1",
        "+2",
        # Translators: more than two steps over par.
        pgettext("row of results", "More"),
        pgettext("row of results", "Gave up"),
    )


def band_of(over_par: int | None, hints: int) -> str:
    par, with_hints, *over, gave_up = _bands()
    if over_par is None:
        return gave_up
    if over_par == 0:
        return with_hints if hints else par
    return over[min(over_par, len(over)) - 1]


@dataclass(frozen=True)
class Tally:
    bars: list[Bar]
    on_route: int


def tally(puzzle: Puzzle, route: str = "") -> Tally:
    """The finished, scored attempts band by band, and how many took this route.

    Two queries, since an index holds all that each one reads. One would read every row.
    """
    finished = Attempt.objects.finished().filter(puzzle=puzzle)
    alike = Attempt.objects.filter(puzzle=puzzle, route=route, scored__in=[True])
    players: Counter[str] = Counter()
    for over_par, hints, count in finished.values_list("over_par", "hints").annotate(Count("pk")):
        players[band_of(over_par, hints)] += count
    total = players.total() or 1
    bars = [Bar(band, players[band], round(100 * players[band] / total)) for band in _bands()]
    return Tally(bars, alike.count() if route else 0)
