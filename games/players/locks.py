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
from games.prepared import Select
from games.web.refusals import Forbidden

# Not the key, which every commit of a row that refers to the player has to share.
_LOCKED = Select(Player.objects.select_for_update(no_key=True).values("is_deleted"), "pk")


@contextmanager
def locked_player(*players: Player) -> Iterator[None]:
    """A transaction in which none of these is merged or deleted. Refuses if one just has been."""
    with transaction.atomic():
        if any(_LOCKED.rows(pk) != [[False]] for pk in sorted({each.pk for each in players})):
            raise Forbidden(_("You have just signed in or out. Reload the page."))
        yield
