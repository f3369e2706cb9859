"""A daily room stores no rounds. They are read from the days' puzzles and its members' attempts."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils import timezone

from games.daily import days
from games.daily.models import Attempt
from games.engine.modes.solo import Solo
from games.play.models import Move
from games.puzzles.models import Puzzle
from games.rooms.models import Member, Round, RoundResult
from games.rooms.scores import points_for

WEEK = dt.timedelta(days=7)


def monday_of(day: dt.date) -> dt.date:
    return day - dt.timedelta(days=day.weekday())


def round_of(puzzle: Puzzle, day: dt.date) -> Round:
    """Unsaved, and numbered as the daily is."""
    round_ = Round.of(
        puzzle, number=days.number_of(day, puzzle.language), mode=Solo.key, title=puzzle.title
    )
    round_.ended_at = timezone.now() if day < timezone.localdate() else None
    return round_


def results_of(members: Sequence[Member], day: dt.date, language: str) -> dict[int, RoundResult]:
    """Unsaved, by member."""
    attempts = _attempts(members, language).filter(puzzle__date=day)
    words = defaultdict(list)
    for game, word in Move.objects.filter(game__attempt__in=attempts).values_list("game", "word"):
        words[game].append(word)
    by_player = {member.player_id: member for member in members if _counts(member, day)}
    return {
        member.pk: _result(attempt, words[attempt.game_id])
        for attempt in attempts.select_related("game")
        if (member := by_player.get(attempt.player_id))
    }


def totals_of(members: Sequence[Member], monday: dt.date, language: str) -> Counter[int]:
    """Each member's points in one week. A day after it ends, the archive can no longer add any."""
    by_player, totals = {member.player_id: member for member in members}, Counter[int]()
    solved = _attempts(members, language).filter(
        puzzle__date__gte=monday, puzzle__date__lt=monday + WEEK
    )
    closes = dt.datetime.combine(monday + WEEK + days.ONE_DAY, dt.time())
    solved = solved.filter(ended_at__lt=timezone.make_aware(closes))
    for attempt in solved.values_list("player", "puzzle__date", "over_par", "hints", named=True):
        member = by_player[attempt.player]
        if attempt.over_par is not None and _counts(member, attempt.puzzle__date):
            totals[member.pk] += points_for(attempt.over_par, attempt.hints)
    return totals


def rounds_since(
    first_day: dt.date, members: Sequence[Member], language: str
) -> Iterator[tuple[Round, list[Member], dict[int, RoundResult]]]:
    """Each day's round, with who had joined by then and their results."""
    puzzles = Puzzle.objects.filter(
        date__range=(first_day, timezone.localdate()), language=language
    )
    for puzzle in puzzles.order_by("date"):
        if day := puzzle.date:
            joined = [member for member in members if _counts(member, day)]
            yield round_of(puzzle, day), joined, results_of(joined, day, language)


def _attempts(members: Sequence[Member], language: str) -> QuerySet[Attempt]:
    players = [each.player_id for each in members]
    return Attempt.objects.filter(scored=True, player__in=players, puzzle__language=language)


def _counts(member: Member, day: dt.date | None) -> bool:
    return day is not None and timezone.localdate(member.joined_at) <= day


def _result(attempt: Attempt, words: list[str]) -> RoundResult:
    game = attempt.game
    result = RoundResult(game=game, ladder=[game.start, *words], hints=len(game.hints))
    if attempt.ended_at:
        taken = attempt.ended_at - (game.begun_at or attempt.ended_at)
        result.finished, result.seconds = True, max(0, round(taken.total_seconds()))
    if attempt.over_par is not None:
        result.reached, result.points = True, points_for(attempt.over_par, attempt.hints)
    return result
