from typing import Any

from django import template
from django.utils.translation import pgettext_lazy

from games.pages.packs.views import packs_to_offer
from games.players.models import Player

register = template.Library()

_PICTURE_LABELS = {
    "puzzle-piece": pgettext_lazy("picture", "Puzzle piece"),
    "teddy-bear": pgettext_lazy("picture", "Teddy bear"),
    "cooking": pgettext_lazy("picture", "Cooking"),
    "dog": pgettext_lazy("picture", "Dog"),
    "crab": pgettext_lazy("picture", "Crab"),
    "rainbow": pgettext_lazy("picture", "Rainbow"),
    "sunflower": pgettext_lazy("picture", "Sunflower"),
    "tractor": pgettext_lazy("picture", "Tractor"),
    "football": pgettext_lazy("picture", "Football"),
    "trumpet": pgettext_lazy("picture", "Trumpet"),
    "castle": pgettext_lazy("picture", "Castle"),
    "coin": pgettext_lazy("picture", "Coin"),
    "brain": pgettext_lazy("picture", "Brain"),
    "books": pgettext_lazy("picture", "Books"),
    "pencil": pgettext_lazy("picture", "Pencil"),
    "rocket": pgettext_lazy("picture", "Rocket"),
    "tree": pgettext_lazy("picture", "Tree"),
    "frog": pgettext_lazy("picture", "Frog"),
}


@register.inclusion_tag("pages/pack_covers.html", takes_context=True)
def pack_covers(context: template.Context, player: Player | None) -> dict[str, Any]:
    word_list = context["word_list"]
    return {"packs": packs_to_offer(player, word_list.code), "word_list": word_list}


@register.filter
def picture_name(picture: str) -> str:
    return str(_PICTURE_LABELS[picture])
