"""Where pairs are in use already."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import F

from games.curation.advice import already_a_daily
from games.puzzles.models import Puzzle, pair_name
from games.puzzles.packs import listed_packs
from games.puzzles.starters import Pair, starter_titles


class PairUse(NamedTuple):
    pair: Pair
    title: str
    note: str


PairUses = dict[frozenset[str], list[PairUse]]
"""By the two words, either way round. The first use is the one whose title is offered."""


def pair_uses(language: str) -> PairUses:
    stored = Puzzle.objects.in_language(language).only("start", "target", "date", "title")
    latest_first = stored.order_by(F("date").desc(nulls_last=True), "pk")
    uses = []
    for puzzle in sorted(latest_first, key=lambda puzzle: puzzle.is_past):
        note = already_a_daily(puzzle) if puzzle.date else f"{puzzle} is in reserve."
        uses.append(PairUse(puzzle.pair, puzzle.title, note))
    for pack in listed_packs(language):
        for entry in pack.entries:
            note = f"{pair_name(entry.pair)} is in the pack “{pack.title}”."
            uses.append(PairUse(entry.pair, entry.title, note))
    for pair, title in starter_titles(language).items():
        uses.append(PairUse(pair, title, f"{pair_name(pair)} is in the starter set."))
    by_words = defaultdict(list)
    for use in uses:
        by_words[frozenset(use.pair)].append(use)
    return dict(by_words)
