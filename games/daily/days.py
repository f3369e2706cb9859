"""Which puzzle belongs to which day. Days turn at midnight in the site's time zone."""

import datetime as dt
from random import SystemRandom

from django.db.models import Min
from django.utils import timezone

from games.engine.picker import DEFAULT_LENGTH, pick_puzzle
from games.engine.refusals import Code, Refusal
from games.puzzles.models import Puzzle
from games.puzzles.wordlist import site_words


def puzzle_of(day: dt.date) -> Puzzle:
    """The daily of today or of a past day. Today's is picked and stored if need be."""
    today = timezone.localdate()
    if day > today:
        raise Refusal(Code.NOT_FOUND, "That day's puzzle is still a secret.")
    if puzzle := Puzzle.objects.filter(date=day).first():
        return puzzle
    if day < today:
        raise Refusal(Code.NOT_FOUND, "That day had no puzzle.")
    used = set(Puzzle.objects.exclude(date=None).values_list("start", "target"))
    for _ in range(100):
        picked = pick_puzzle(site_words(), DEFAULT_LENGTH, SystemRandom())
        if (picked.start, picked.target) not in used:
            break
    # The date is unique, so of two first visitors the second gets the first one's puzzle.
    words = {"start": picked.start, "target": picked.target}
    return Puzzle.objects.get_or_create(date=day, defaults=words)[0]


def number_of(day: dt.date) -> int:
    first: dt.date = Puzzle.objects.aggregate(first=Min("date"))["first"]
    return (day - first).days + 1


def next_turn() -> dt.datetime:
    tomorrow = timezone.localdate() + dt.timedelta(days=1)
    midnight = dt.datetime.combine(tomorrow, dt.time(), timezone.get_current_timezone())
    # By way of UTC, because some zones skip midnight when the clocks go forward.
    return timezone.localtime(midnight.astimezone(dt.UTC))
