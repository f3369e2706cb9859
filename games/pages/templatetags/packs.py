from typing import Any

from django import template

from games.pages.packs.views import packs_to_offer
from games.players.models import Player
from games.words.description import WordList

register = template.Library()


@register.inclusion_tag("pages/pack_covers.html")
def pack_covers(player: Player | None, word_list: WordList) -> dict[str, Any]:
    return {"packs": packs_to_offer(player, word_list.code), "word_list": word_list}
