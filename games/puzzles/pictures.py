"""The pictures that a pack can have, each with the tint behind it. They are in static/site/art/."""

from django.utils.translation import pgettext_lazy

TINTS = {
    "puzzle-piece": "class",
    "teddy-bear": "daily",
    "cooking": "bot",
    "dog": "class",
    "crab": "friend",
    "rainbow": "friend",
    "sunflower": "practice",
    "tractor": "practice",
    "football": "bot",
    "trumpet": "class",
    "castle": "daily",
    "coin": "friend",
    "brain": "practice",
    "books": "daily",
    "pencil": "friend",
    "rocket": "bot",
    "tree": "daily",
    "frog": "class",
}
DEFAULT_PICTURE = "puzzle-piece"
PICTURE_NAMES = {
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


def tint_behind(picture: str) -> str:
    return TINTS.get(picture, TINTS[DEFAULT_PICTURE])
