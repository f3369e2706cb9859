"""Banning players."""

from django.db import transaction

from games.players.models import Player
from games.players.signals import banned


@transaction.atomic
def ban(player: Player) -> None:
    player.is_active = False
    player.save(update_fields=["is_active"])
    banned.send(Player, player=player)
