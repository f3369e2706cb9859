"""Removing a player, or all that names them."""

import secrets

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType

from games.players.models import Player
from games.players.names import DELETED_NAME


def delete_guest(guest: Player) -> None:
    guest.delete()


def anonymise(player: Player) -> Player:
    """Every field but the id goes back to its default, those added later too."""
    blank = Player(
        pk=player.pk,
        username=f"deleted:{secrets.token_hex(8)}",
        name=DELETED_NAME,
        is_active=False,
        is_deleted=True,
    )
    blank.set_unusable_password()
    blank.save()
    blank.groups.clear()
    blank.user_permissions.clear()
    # The admin's history quotes the name of whoever was renamed or banned.
    kind = ContentType.objects.get_for_model(Player)
    LogEntry.objects.filter(content_type=kind, object_id=blank.pk).update(object_repr=DELETED_NAME)
    return blank
