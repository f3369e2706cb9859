"""Putting the pairs that a curator has ticked into the calendar, the reserve or a pack."""

import datetime as dt

from django.contrib.admin.models import CHANGE, LogEntry
from django.template.defaultfilters import pluralize

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import apply_import, plan_import
from games.curation.proposals import gaps
from games.curation.schedule import exclusively
from games.curation.sheets.dates import spelled
from games.curation.sheets.rows import Row, Sheet
from games.engine.phrases import quoted
from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Code, Refusal
from games.puzzles.models import Pack, PackPuzzle, Puzzle
from games.words.wordlist import site_words


def into_calendar(rows: list[Row], first: dt.date | None, curator_id: int) -> str:
    """On the empty days from `first`, or without one in the reserve. Says what was done."""
    dailies = Puzzle.objects.exclude(date=None)
    had_a_day = set(map(frozenset, dailies.values_list("start", "target")))
    new = [row for row in rows if frozenset(row.pair) not in had_a_day]
    if not new:
        return "Every ticked pair has a day already."
    if first:
        days = gaps(len(new) + dailies.filter(date__gte=first).count(), first)[: len(new)]
        new = [row._replace(date=day) for row, day in zip(new, days, strict=True)]
        where = " to ".join(map(spelled, dict.fromkeys([days[0], days[-1]])))
    plan = plan_import(Sheet(new), BatchSolver.now())
    if plan.problems:
        raise Refusal(Code.BAD_REQUEST, f"Nothing was added. {plan.problems[0].reason}")
    apply_import(plan, curator_id, "Theme")
    count = _puzzles(len(new))
    done = f"Scheduled {count}: {where}." if first else f"Put {count} in the reserve."
    passed_over = len(rows) - len(new)
    return f"{done} Passed over {passed_over} with a day already." if passed_over else done


def into_pack(rows: list[Row], pack: Pack, curator_id: int) -> str:
    """An unsaved `pack` is made, unless a second tap has made it. Says what was done."""
    for row in rows:
        solve_puzzle(*row.pair, site_words())
    with exclusively():
        pack = Pack.objects.get_or_create(slug=pack.slug, defaults={"title": pack.title})[0]
        for row in rows:
            PackPuzzle.objects.update_or_create(
                pack=pack,
                start=row.start,
                target=row.target,
                defaults={"title": row.title} if row.title else {},
            )
    named = ", ".join(f"{quoted(row.start)} to {quoted(row.target)}" for row in rows)
    LogEntry.objects.log_actions(curator_id, [pack], CHANGE, f"Theme: added {named}.")
    return f"The pack “{pack}” now has {_puzzles(pack.puzzles.count())}."


def _puzzles(count: int) -> str:
    return f"{count} puzzle{pluralize(count)}"
