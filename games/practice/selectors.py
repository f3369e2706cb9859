"""Reading a player's practice."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Count, Max, Q, QuerySet
from django.utils import timezone

from games.engine.puzzles.levels import LEVELS, Estimate, level_of, points_into_level
from games.players.models import Player
from games.practice.models import PracticeGame
from games.web.charts import Chart, line_chart

HISTORY_GAMES = 100


@dataclass(frozen=True)
class Progress:
    """Each part is read when it is first needed."""

    player: Player | None
    language: str

    @cached_property
    def latest(self) -> PracticeGame | None:
        return self.games.order_by("pk").last()

    @property
    def open_game(self) -> PracticeGame | None:
        return self.latest if self.latest and not self.latest.ended_at else None

    @property
    def estimate(self) -> Estimate:
        return self.latest.estimate if self.latest else Estimate()

    @property
    def level(self) -> int:
        return level_of(self.estimate.rating)

    @property
    def points_into_level(self) -> int:
        return points_into_level(self.estimate.rating)

    @property
    def is_at_top(self) -> bool:
        return self.level == LEVELS[-1]

    @cached_property
    def counts(self) -> dict[str, int]:
        at_par = Q(over_par=0, hints=0)
        return self._rated.aggregate(
            played=Count("pk"),
            at_par=Count("pk", filter=at_par),
            flawless=Count("pk", filter=at_par & Q(undos=0)),
        )

    @cached_property
    def history(self) -> list[int]:
        """The rating after each of the latest games, oldest first."""
        if not self.latest:
            return []
        latest = self._rated.order_by("-pk").values_list("mu", flat=True)[:HISTORY_GAMES]
        return [round(mu) for mu in latest][::-1]

    @property
    def chart(self) -> Chart | None:
        """Until the history is full, it starts from a newcomer's rating."""
        first = [Estimate().rating] if len(self.history) < HISTORY_GAMES else []
        return line_chart([*first, *self.history], rounded_to=100) if self.history else None

    @cached_property
    def hardest(self) -> PracticeGame | None:
        """Of those solved with no hint, one at par comes first."""
        solved = self.games.filter(over_par__isnull=False, hints=0).select_related("game")
        by_rating = solved.order_by("puzzle_rating")
        return by_rating.filter(over_par=0).last() or by_rating.last()

    @property
    def misses(self) -> QuerySet[PracticeGame]:
        """Those that wait to be tried again, the longest waiting first."""
        waiting = self.games.filter(retry_on__isnull=False)
        return waiting.select_related("game").order_by("retry_on", "pk")

    @property
    def due_misses(self) -> QuerySet[PracticeGame]:
        return self.misses.filter(retry_on__lte=timezone.localdate())

    @property
    def games(self) -> QuerySet[PracticeGame]:
        own = self.player.practice.all() if self.player else PracticeGame.objects.none()
        return own.filter(language=self.language)

    @property
    def _rated(self) -> QuerySet[PracticeGame]:
        return self.games.filter(retry_of=None, ended_at__isnull=False)


def is_best_level(ended: PracticeGame) -> bool:
    """Whether this game took its player to a level that they had never reached."""
    so_far = PracticeGame.objects.filter(player=ended.player_id, language=ended.language)
    so_far = so_far.filter(pk__lte=ended.pk)
    return ended.level > level_of(so_far.aggregate(best=Max("rating_before"))["best"])


def all_progress(player: Player) -> list[Progress]:
    """In each language that they have practised."""
    languages = player.practice.order_by("language").values_list("language", flat=True).distinct()
    return [Progress(player, language) for language in languages]


def practice_data(progress: Progress) -> dict[str, Any]:
    """For the player's download."""
    games = progress.games.order_by("pk").select_related("retry_of")
    return {
        "language": progress.language,
        "rating": progress.estimate.rating,
        "level": progress.level,
        "games": [
            {
                "game": each.game_id,
                "retry_of": each.retry_of and each.retry_of.game_id,
                "puzzle_rating": each.puzzle_rating,
                "your_rating": each.estimate.rating,
                **{n: getattr(each, n) for n in ("ended_at", "over_par", "hints", "retry_on")},
            }
            for each in games.iterator()
        ],
    }
