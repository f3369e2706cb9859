"""A practice puzzle is kept from its player until they have finished it."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.play.secrets import Secret
from games.play.spoilers import PlayerIds
from games.practice.models import PracticeGame
from games.prepared import Select

_WHY = gettext_noop("That would give away your practice ladder. Finish that first.")
_OPEN = PracticeGame.objects.filter(ended_at=None).values_list(
    "player", "game", "game__start", "game__target"
)
_OPEN_OF_ONE = Select(_OPEN, "player", "language")  # the last move of every game asks


def open_practice(
    player_ids: PlayerIds, language: str, ladder: Collection[str] | None
) -> list[tuple[int | None, Secret]]:
    known = list(filter(None, player_ids))
    rows = (
        _OPEN.filter(player__in=known, language=language)
        if len(known) > 2
        else [row for player_id in known for row in _OPEN_OF_ONE.rows(player_id, language)]
    )
    return [
        (player, Secret((start, target), _(_WHY), game)) for player, game, start, target in rows
    ]
