"""Display names and usernames."""

import secrets

import regex
from django.core.exceptions import ValidationError

from games.players.faces import FACES, Face
from games.players.lookalikes import unaccented
from games.players.offence import is_offensive
from games.web.languages import page_language

MAX_NAME_LENGTH = 30
DELETED_NAME = "Deleted player"
BLANK_NAME = "A name needs at least one visible character."
OFFENSIVE = "offensive"
"""The code of that refusal."""
USERNAME_HELP = "Letters from A to Z, digits, and . _ -"

_HIDDEN = regex.compile(
    r"[\p{Cf}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}"
    r"\N{MUSICAL SYMBOL NULL NOTEHEAD}\N{OBJECT REPLACEMENT CHARACTER}]"
)
# Invisible characters, in the places where they change how their neighbours are drawn.
_SHAPING = regex.compile(
    r"""
      (?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?) \u200d (?=\p{Extended_Pictographic})
    | (?<=\p{Extended_Pictographic}) [\ufe0e\ufe0f]
    | (?<=[0-9*\#]) \ufe0f (?=\u20e3)                                   # keycaps
    | (?<=\U0001f3f4) [\U000e0061-\U000e007a]{5} \U000e007f             # the flag of Wales
    | (?<=\p{Han}) \p{Variation_Selector}
    | (?<=\p{Arabic}) \u200c (?=\p{Arabic})                             # Persian
    | (?<=\p{Canonical_Combining_Class=Virama}) [\u200c\u200d]          # the scripts of India
    """,
    regex.VERBOSE,
)
# Pages write an account's username after an @.
_RESERVED = regex.compile(
    r"^\W*@|^\W*(bot|deleted\W*player)\W*$|\b(easy|medium|hard)[\W_]*b[o0]t\d*\b|\(bot\)",
    regex.IGNORECASE,
)

_QUALITIES = (
    "Amber Bold Brave Bright Calm Clever Cosy Eager Gentle Golden Jolly Keen "
    "Kind Lively Lucky Merry Nimble Plucky Quick Quiet Silver Sunny Swift Witty"
)
# Stored names still have these, which have no face.
_FORMER_ANIMALS = (
    "Crane Falcon Finch Fox Gecko Hare Heron Lark Lynx Marten Newt Owl Puffin Robin Wren"
)
_ANIMALS = {*_FORMER_ANIMALS.split(), *(face.capitalize() for face in FACES)}


def made_up_name(face: Face) -> str:
    return f"{secrets.choice(_QUALITIES.split())} {face.capitalize()}"


def is_made_up(name: str) -> bool:
    quality, _, animal = name.partition(" ")
    return quality in _QUALITIES.split() and animal in _ANIMALS


def has_hidden_characters(text: str) -> bool:
    return bool(_HIDDEN.search(_SHAPING.sub("", text)))


def is_blank(text: str) -> bool:
    """Whether the text would show nothing."""
    return not _HIDDEN.sub("", text).strip()


def validate_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise ValidationError(f"A name may have at most {MAX_NAME_LENGTH} characters.")
    if regex.search(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]", name):
        raise ValidationError("A name cannot hold line breaks or control characters.")
    if has_hidden_characters(name):
        raise ValidationError("A name cannot hold invisible or direction-changing characters.")
    if name and is_blank(name):
        raise ValidationError(BLANK_NAME)
    if regex.search(r"^\p{M}|\p{M}{5}", name):
        raise ValidationError("A name cannot hold loose or piled-up accents.")
    if is_offensive(name, page_language()):
        raise ValidationError("That name could offend. Please choose another.", OFFENSIVE)
    if _RESERVED.search(unaccented(name)):
        raise ValidationError("That name could be taken for a bot's or an account's.")


def validate_username(username: str) -> None:
    # ASCII, so that no two usernames look alike and each makes a plain link.
    if not regex.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]*", username):
        raise ValidationError("Use only A to Z, digits and . _ -, starting with no symbol.")
    validate_name(username)
