"""Display names."""

import secrets
import unicodedata

from django.core.exceptions import ValidationError

MAX_NAME_LENGTH = 30

_QUALITIES = (
    "Amber Bold Brave Bright Calm Clever Cosy Eager Gentle Golden Jolly Keen "
    "Kind Lively Lucky Merry Nimble Plucky Quick Quiet Silver Sunny Swift Witty"
)
_ANIMALS = (
    "Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Koala Lark "
    "Lynx Marten Moose Newt Otter Owl Panda Puffin Robin Seal Tiger Wren"
)


def made_up_name() -> str:
    return f"{secrets.choice(_QUALITIES.split())} {secrets.choice(_ANIMALS.split())}"


def validate_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise ValidationError(f"A name may have at most {MAX_NAME_LENGTH} characters.")
    categories = set(map(unicodedata.category, name))
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        raise ValidationError("A name cannot hold line breaks or control characters.")
    if name and categories <= {"Cf", "Zs"}:
        raise ValidationError("A name needs a character that can be seen.")
