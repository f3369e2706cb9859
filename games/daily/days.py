"""Which puzzle belongs to which day. Days turn at midnight in the site's time zone."""

import datetime as dt
from typing import cast

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.refusals import Refusal
from games.prepared import Select
from games.puzzles.dailies import pick_daily, solve_again
from games.puzzles.models import Puzzle
from games.web.refusals import NotFound
from games.words.languages import language_query
from games.words.wordlist import site_words

ONE_DAY = dt.timedelta(days=1)

_OF_DAY = Select(Puzzle.objects.all(), "date", "language")
_EARLIEST = Select(Puzzle.objects.order_by("date").values("date"), "language", "date__lt", limit=1)


def stored_puzzle(day: dt.date, language: str) -> Puzzle | None:
    return _OF_DAY.first(day, language)


def puzzle_of(day: dt.date, language: str) -> Puzzle:
    """The daily of today or of a past day. Today's is picked and stored if need be."""
    today = timezone.localdate()
    if day > today:
        raise NotFound(_("That day's puzzle is still a secret."))
    puzzle = stored_puzzle(day, language)
    if puzzle and (day < today or _stands(puzzle)):
        return puzzle
    if day < today:
        raise NotFound(_("That day had no puzzle."))
    try:
        return pick_daily(day, language)
    except Refusal as refusal:
        message = _(
            "There is no puzzle today: this site's word list is too small to pick one from."
        )
        raise NotFound(message) from refusal


def _stands(puzzle: Puzzle) -> bool:
    """After a change of dictionary, an unplayed puzzle is judged again or gives up its day."""
    words = site_words(puzzle.language)
    if not (all(word in words for word in puzzle.solution) or puzzle.attempts.exists()):
        solve_again(puzzle)
    return puzzle.date is not None


def first_day(language: str) -> dt.date:
    today = timezone.localdate()
    earliest = _EARLIEST.rows(language, today)
    return cast(dt.date, earliest[0][0]) if earliest else today


def number_of(day: dt.date, language: str) -> int:
    return (day - first_day(language)).days + 1


def next_turn() -> dt.datetime:
    tomorrow = timezone.localdate() + ONE_DAY
    midnight = dt.datetime.combine(tomorrow, dt.time(), timezone.get_current_timezone())
    # By way of UTC, because some zones skip midnight when the clocks go forward.
    return timezone.localtime(midnight.astimezone(dt.UTC))


def path_of(day: dt.date, language: str) -> str:
    return reverse("daily_on", args=[day], query=language_query(language))
