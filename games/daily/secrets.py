"""Today's puzzle is kept from everyone who has yet to finish it."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine.values import Status
from games.play.models import Seat
from games.play.secrets import Secret, spells_out
from games.play.spoilers import PlayerIds
from games.players.models import Player
from games.prepared import Select
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair

_WHY = gettext_noop("That would give away today's puzzle. Finish your attempt at it first.")
_PAIR = Select(
    Puzzle.objects.values("start", "target"), "date", "language"
)  # each move of a game for one


def unfinished_daily(
    player_ids: PlayerIds, language: str, ladder: Collection[str] | None
) -> list[tuple[int | None, Secret]]:
    pair = _todays_pair(language)
    if pair is None or (ladder is not None and not spells_out(ladder, pair)):
        return []
    finished: Collection[int] = ()
    if any(player_ids):
        finished = set(
            _finished(language).filter(player__in=player_ids).values_list("player", flat=True)
        )
    return [
        (player_id, Secret(pair, _(_WHY))) for player_id in player_ids if player_id not in finished
    ]


def is_todays(start: str, target: str, language: str) -> bool:
    """Either way round."""
    return _todays_pair(language) in ((start, target), (target, start))


def has_finished_todays(player: Player, language: str) -> bool:
    return _finished(language).filter(player=player).exists()


def _todays_pair(language: str) -> Pair | None:
    rows = _PAIR.rows(timezone.localdate(), language)
    return next(((start, target) for start, target in rows), None)


def _finished(language: str) -> QuerySet[Seat]:
    return Seat.objects.filter(
        game__day=timezone.localdate(), game__status=Status.OVER, game__language=language
    )
