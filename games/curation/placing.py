"""Putting the pairs that a curator has ticked into the calendar, the reserve or a pack."""

import datetime as dt

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.db.models import Max
from django.template.defaultfilters import pluralize

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import apply_import, plan_import
from games.curation.schedule import exclusively
from games.curation.sheets.dates import spelled
from games.curation.sheets.rows import Row, Sheet
from games.engine.phrases import quoted
from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Code, Refusal
from games.puzzles.models import Pack, Puzzle
from games.words.wordlist import site_words

_MOST_DAYS_PASSED_OVER = 14


def into_calendar(rows: list[Row], first: dt.date | None, curator_id: int, *, replace: bool) -> str:
    """Rows with no day take those from `first`, or else join the reserve. Says what it did."""
    dailies = Puzzle.objects.exclude(date=None).order_by("date")
    days = {(start, end): day for start, end, day in dailies.values_list("start", "target", "date")}
    # A pair keeps the day that it has, so a form that is sent twice counts once.
    rows = [row._replace(date=row.date or days.get(row.pair)) for row in rows]
    if first:
        taken = {row.date for row in rows}
        taken |= set() if replace else set(dailies.values_list("date", flat=True))
        wanted = sum(row.date is None for row in rows)
        coming = (first + dt.timedelta(days=n) for n in range(len(rows) + _MOST_DAYS_PASSED_OVER))
        free = [day for day in coming if day not in taken]
        if len(free) < wanted:
            raise Refusal(
                Code.BAD_REQUEST,
                f"Nothing was added: the days from {spelled(first)} have puzzles. "
                "Tick Replace, or choose another day.",
            )
        rows = [row if row.date else row._replace(date=free.pop(0)) for row in rows]
    plan = plan_import(Sheet(rows), BatchSolver.now(), replace=replace)
    if plan.problems:
        number, reason = plan.problems[0]
        pair = " to ".join(map(quoted, rows[number].pair))
        raise Refusal(Code.BAD_REQUEST, f"Nothing was added. {pair}: {reason}")
    apply_import(plan, curator_id, "Theme")
    dates = sorted(row.date for row in rows if row.date)
    span = " to ".join(map(spelled, dict.fromkeys(dates[:1] + dates[-1:])))
    return f"Saved: {plan.summary}." + (f" On the calendar: {span}." if span else "")


def into_pack(rows: list[Row], slug: str, title: str, curator_id: int) -> str:
    """At the end of that pack, which is made with `title` if need be. Says what it did."""
    for row in rows:
        solve_puzzle(*row.pair, site_words(family=True))  # the word list may have changed since
    with exclusively():
        pack, is_new = Pack.objects.get_or_create(slug=slug, defaults={"title": title})
        last = pack.puzzles.aggregate(last=Max("place", default=0))["last"]
        for place, row in enumerate(rows, start=last + 1):
            pack.puzzles.update_or_create(
                start=row.start,
                target=row.target,
                defaults={"title": row.title} if row.title else {},
                create_defaults={"title": row.title, "place": place},
            )
    added = f"Theme: {len(rows)} pair{pluralize(len(rows))}."
    LogEntry.objects.log_actions(curator_id, [pack], ADDITION if is_new else CHANGE, added)
    count, seen = pack.puzzles.count(), "can" if pack.published else "cannot"
    return f"The pack “{pack}” has {count} puzzle{pluralize(count)}. Players {seen} see it."
