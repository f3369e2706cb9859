"""The pictures that a pack can have, each with the tint behind it. They are in static/site/art/."""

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
PICTURE_NAMES = {picture: picture.replace("-", " ").capitalize() for picture in TINTS}


def tint_behind(picture: str) -> str:
    return TINTS.get(picture, TINTS[DEFAULT_PICTURE])
