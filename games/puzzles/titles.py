from django.utils import timezone

from games.puzzles.models import Puzzle
from games.puzzles.packs import PuzzleKey, place_of
from games.puzzles.starters import Pair, starter_titles
from solver.words import needs_stretch


def title_of(pair: Pair, language: str) -> str:
    """The one that it had as a daily, or has in a pack or the starter set. Empty if none."""
    dailies = Puzzle.objects.of_pair(pair).filter(language=language, date__lte=timezone.localdate())
    if daily := dailies.exclude(title="").order_by("date").last():
        return daily.title
    place = place_of(PuzzleKey(pair, needs_stretch(*pair), language))
    return place.entry.title if place else starter_titles(language).get(pair, "")
