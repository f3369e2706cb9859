"""A round is kept from each member who has yet to finish it, whether or not they have begun."""

from collections.abc import Collection

from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext as _

from games.play.secrets import Secret
from games.play.spoilers import PlayerIds
from games.prepared import Select
from games.rooms.models import Member, Round, RoundResult

_IN_A_ROUND = Select(
    Member.objects.filter(room__rounds__isnull=False, room__rounds__ended_at=None).values("pk"),
    "player",
    limit=1,
)


def unfinished_rounds(
    player_ids: PlayerIds, language: str, ladder: Collection[str] | None
) -> list[tuple[int | None, Secret]]:
    # The last move of every game asks this, and most games' players are in no round.
    if len(player_ids) <= 2 and not any(map(_IN_A_ROUND.rows, filter(None, player_ids))):
        return []
    present = {"room__members__status": Member.Status.PRESENT}
    rounds = Round.objects.filter(ended_at=None, room__members__player__in=player_ids, **present)
    rounds = rounds.filter(language=language)
    is_own_homework = Q(is_homework=True, room__host=F("player"))  # they go on printing it
    own = RoundResult.objects.final().filter(member=OuterRef("member"), round=OuterRef("pk"))
    rounds = rounds.annotate(member=F("room__members"), player=F("room__members__player"))
    rows = rounds.filter(~Exists(own), ~is_own_homework).values_list(
        "player", "room", "start", "target"
    )
    why = _("That would give away the round in your room %(code)s. Finish that first.")
    return [
        (player, Secret((start, target), why % {"code": code}))
        for player, code, start, target in rows
    ]
