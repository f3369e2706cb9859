"""Keeping a player as they are for the length of a transaction.

So that no two transactions wait for each other, locks are taken in one order: players, a day's
puzzle, games, what hangs from those, rooms, and then ratings. A pack is locked after its editor.
Rows of one kind are taken by id.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from games.players.models import Player
from games.web.refusals import Forbidden

# Not the key, which every commit of a row that refers to the player has to share.
_LOCKED_PLAYERS = Player.objects.select_for_update(no_key=True).filter(is_deleted=False)


@contextmanager
def locked_player(*players: Player) -> Iterator[None]:
    """A transaction in which none of these is merged or deleted. Refuses if one just has been."""
    ids = {player.pk for player in players}
    with transaction.atomic():
        locked = _LOCKED_PLAYERS.filter(pk__in=ids).order_by("pk").values_list("pk", flat=True)
        if set(locked) != ids:
            raise Forbidden(_("You have just signed in or out. Reload the page."))
        yield
