from django.contrib.auth.hashers import make_password

from games.engine.bots import Strength
from games.players.faces import BOTS
from games.players.models import Player


def bot_player(strength: Strength) -> Player:
    """The one player that stands for the bot of this strength. It cannot sign in."""
    # A colon is not allowed in the names that people choose.
    return Player.objects.get_or_create(
        username=f"bot:{strength}",
        defaults={
            "bot": strength,
            "name": BOTS[strength].name,
            "password": make_password(None),
            "is_active": False,
        },
    )[0]
