from typing import Any

from django import template

from games.pages.packs.views import packs_to_offer
from games.players.models import Player

register = template.Library()


@register.inclusion_tag("pages/pack_covers.html")
def pack_covers(player: Player | None) -> dict[str, Any]:
    return {"packs": packs_to_offer(player)}
