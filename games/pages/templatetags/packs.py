from typing import Any

from django import template

from games.pages.packs.views import packs_to_offer
from games.players.models import Player
from games.puzzles.pictures import PICTURE_NAMES

register = template.Library()


@register.inclusion_tag("pages/pack_covers.html", takes_context=True)
def pack_covers(context: template.Context, player: Player | None) -> dict[str, Any]:
    word_list = context["word_list"]
    return {"packs": packs_to_offer(player, word_list.code), "word_list": word_list}


@register.filter
def picture_name(picture: str) -> str:
    return str(PICTURE_NAMES[picture])
