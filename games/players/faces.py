"""The picture that stands for a player. Each is a file in static/site/art/."""

from typing import Literal, NamedTuple, get_args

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
