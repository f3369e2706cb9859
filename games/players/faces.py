"""The picture that stands for a player. Each is a file in static/site/art/."""

from typing import Literal, NamedTuple, get_args

from django.utils.translation import pgettext

from games.engine.bots import Strength

Face = Literal[
    "badger", "bison", "dolphin", "flamingo", "frog", "giraffe", "hedgehog", "koala",
    "lion", "llama", "moose", "octopus", "otter", "panda", "parrot", "penguin",
    "rabbit", "raccoon", "seal", "squirrel", "swan", "tiger", "turtle", "zebra",
]  # fmt: skip
FACES: tuple[Face, ...] = get_args(Face)
NOBODY = "person"


class Bot(NamedTuple):
    name: str
    face: str
    """Not one of FACES, so no person can pass for a bot."""


BOTS = {
    Strength.EASY: Bot("Pip", "chick"),
    Strength.MEDIUM: Bot("Rusty", "fox"),
    Strength.HARD: Bot("Sage", "owl"),
}


def face_of(player_id: int, own: str | None) -> str:
    """Someone who has none of their own gets one by their id."""
    return own or FACES[player_id % len(FACES)]


def face_names() -> dict[Face, str]:
    """What each is called, in the reader's language."""
    return {
        # Translators: each animal is a face's label, and part of a guest's made-up name.
        "badger": pgettext("animal", "Badger"),
        "bison": pgettext("animal", "Bison"),
        "dolphin": pgettext("animal", "Dolphin"),
        "flamingo": pgettext("animal", "Flamingo"),
        "frog": pgettext("animal", "Frog"),
        "giraffe": pgettext("animal", "Giraffe"),
        "hedgehog": pgettext("animal", "Hedgehog"),
        "koala": pgettext("animal", "Koala"),
        "lion": pgettext("animal", "Lion"),
        "llama": pgettext("animal", "Llama"),
        "moose": pgettext("animal", "Moose"),
        "octopus": pgettext("animal", "Octopus"),
        "otter": pgettext("animal", "Otter"),
        "panda": pgettext("animal", "Panda"),
        "parrot": pgettext("animal", "Parrot"),
        "penguin": pgettext("animal", "Penguin"),
        "rabbit": pgettext("animal", "Rabbit"),
        "raccoon": pgettext("animal", "Raccoon"),
        "seal": pgettext("animal", "Seal"),
        "squirrel": pgettext("animal", "Squirrel"),
        "swan": pgettext("animal", "Swan"),
        "tiger": pgettext("animal", "Tiger"),
        "turtle": pgettext("animal", "Turtle"),
        "zebra": pgettext("animal", "Zebra"),
    }
