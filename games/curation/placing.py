"""Putting the pairs that a curator has ticked into the calendar, the reserve or a pack."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.db.models import F
from django.template.defaultfilters import pluralize

from games.curation.advice import already_a_daily
from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import apply_import, plan_import
from games.curation.schedule import Outdated, exclusively, is_settled
from games.curation.sheets.dates import spelled
from games.curation.sheets.rows import PuzzleRow, Sheet
from games.engine.puzzles.solved import solve_puzzle
from games.puzzles.models import Pack, PackPuzzle, Puzzle, pair_name
from games.puzzles.starters import Pair
from games.web.refusals import BadRequest
from games.words.wordlist import site_words

_MOST_DAYS_PASSED_OVER = 14


class Placed(NamedTuple):
    summary: str
    warnings: list[str]


def into_calendar(
    rows: list[PuzzleRow],
    retitled: Collection[Pair],
    first: dt.date | None,
    curator_id: int,
    *,
    language: str,
    replace: bool,
    repeat: bool,
) -> Placed:
    """Rows with no day take those from `first`, or else join the reserve.

    A stored puzzle keeps its title unless its pair is `retitled`. A past or played day is left be.
    """
    puzzles, pairs = Puzzle.objects.in_language(language), {row.pair for row in rows}
    stored = [each for each in puzzles.order_by("date") if each.pair in pairs]
    played = {each.pair: each for each in stored if is_settled(each)}
    coming = {each.pair: each for each in stored if each.date and not is_settled(each)}
    waiting = {each.pair: each for each in stored if each.date is None}
    unplayed = waiting | coming
    warnings = []
    for row in rows:
        if row.pair in played and row.pair not in unplayed and not repeat:
            why = f"{already_a_daily(played[row.pair])} Tick Repeat to use it again."
            raise BadRequest(f"Nothing was added. {why}")
        if row.pair in coming and not row.date:
            warnings.append(f"{already_a_daily(coming[row.pair])} It keeps that day.")
        if reverse := puzzles.reserve().of_pair((row.target, row.start)).first():
            warnings.append(f"{reverse} is in reserve: it has the same words, the other way round.")
    titles = {pair: each.title for pair, each in unplayed.items() if pair not in retitled}
    # A pair keeps the day that it has, so a form that is sent twice counts once.
    days = {pair: each.date for pair, each in coming.items()}
    rows = [
        row._replace(date=row.date or days.get(row.pair), title=titles.get(row.pair, row.title))
        for row in rows
    ]
    if first:
        rows = _with_days(rows, first, language, replace=replace)
    plan = plan_import(
        Sheet(rows), BatchSolver.now(language), replace=replace, repeat=repeat, exact_titles=True
    )
    if plan.problems:
        number, reason = plan.problems[0]
        raise BadRequest(f"Nothing was added. {pair_name(rows[number].pair)}: {reason}")
    apply_import(plan, curator_id, "Theme")
    dates = sorted(row.date for row in rows if row.date)
    span = " to ".join(map(spelled, dict.fromkeys(dates[:1] + dates[-1:])))
    summary = f"Saved: {plan.summary}." + (f" On the calendar: {span}." if span else "")
    return Placed(summary, warnings + plan.warnings)


def into_pack(
    rows: list[PuzzleRow],
    retitled: Collection[Pair],
    slug: str,
    title: str,
    curator_id: int,
    *,
    language: str,
) -> Placed:
    """At the end of that pack, which is made with `title` if need be."""
    for row in rows:
        solve_puzzle(*row.pair, site_words(language, family=True))  # the list may have changed
    with exclusively():
        pack, is_new = Pack.objects.get_or_create(
            slug=slug, defaults={"title": title, "language": language}
        )
        if pack.language != language:  # another curator has just taken the slug
            raise Outdated
        # An editor that is open merges these in, since its version is now stale.
        Pack.objects.filter(pk=pack.pk).update(version=F("version") + 1)
        stored = list(pack.puzzles.all())
        for row in rows:
            same = [each for each in stored if each.pair == row.pair and not each.words]
            for each in same if row.pair in retitled else ():
                each.title = row.title
            if not same:
                stored.append(
                    PackPuzzle(pack=pack, start=row.start, target=row.target, title=row.title)
                )
        for place, each in enumerate(stored, 1):
            each.place = place
            each.save()
    added = f"Theme: {len(rows)} pair{pluralize(len(rows))}."
    LogEntry.objects.log_actions(curator_id, [pack], ADDITION if is_new else CHANGE, added)
    pairs = set(pack.puzzles.values_list("start", "target"))
    count = f"The pack “{pack}” has {len(pairs)} puzzle{pluralize(len(pairs))}."
    seen = "Players can see it." if pack.published and pack.is_open else "Players cannot see it."
    both_ways = [row.pair for row in rows if (row.target, row.start) in pairs]
    warnings = [f"The pack also has {pair_name(pair)} the other way round." for pair in both_ways]
    return Placed(f"{count} {seen}", warnings)


def _with_days(
    rows: list[PuzzleRow], first: dt.date, language: str, *, replace: bool
) -> list[PuzzleRow]:
    taken = {row.date for row in rows}
    if not replace:
        taken.update(Puzzle.objects.in_language(language).values_list("date", flat=True))
    days = (first + dt.timedelta(days=n) for n in range(len(rows) + _MOST_DAYS_PASSED_OVER))
    free = [day for day in days if day not in taken]
    if len(free) < sum(row.date is None for row in rows):
        raise BadRequest(
            f"Nothing was added: the days from {spelled(first)} have puzzles. "
            "Tick Replace, or choose another day.",
        )
    return [row if row.date else row._replace(date=free.pop(0)) for row in rows]
