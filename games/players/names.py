"""Display names and usernames."""

import secrets
from functools import cache

import regex
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext

from games.players.faces import Face, face_names
from games.players.lookalikes import unaccented
from games.players.offence import is_offensive
from games.web.languages import page_language
from solver.languages import shipped_languages

MAX_NAME_LENGTH = 30
# Translators: stands for the name of someone who has deleted their account.
DELETED_NAME = gettext_noop("Deleted player")
BLANK_NAME = gettext_lazy("A name needs at least one visible character.")
OFFENSIVE = "offensive"
"""The code of that refusal."""
USERNAME_HELP = gettext_lazy("Letters from A to Z, digits, and . _ -")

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
# Stored names still have these, which have no face.
_FORMER_ANIMALS = (
    "Crane Falcon Finch Fox Gecko Hare Heron Lark Lynx Marten Newt Owl Puffin Robin Wren"
)


def shown_name(stored: str) -> str:
    return _(DELETED_NAME) if stored == DELETED_NAME else stored


def made_up_name(face: Face) -> str:
    """In the language of the page."""
    return secrets.choice(_names_for(face_names()[face]))


def is_made_up(name: str) -> bool:
    """In the language of the page, or in English. Asking in the others would load them."""
    if any(name in _names_for(animal) for animal in face_names().values() if animal in name):
        return True
    with translation.override(None):
        animals = [*face_names().values(), *_FORMER_ANIMALS.split()]
        return any(name in _names_for(animal) for animal in animals if animal in name)


def _names_for(animal: str) -> list[str]:
    # Translators: a guest's made-up name, such as "Brave Otter". Any quality may go with any
    # animal, so choose qualities that need no gender, and keep the whole within 30 characters.
    pattern = pgettext("made-up name", "%(quality)s %(animal)s")
    names = (pattern % {"quality": quality, "animal": animal} for quality in _qualities())
    return [name[:MAX_NAME_LENGTH] for name in names]


def _qualities() -> list[str]:
    return [
        # Translators: the 24 qualities go with an animal of any gender in a guest's made-up name.
        # Each must have one form for all genders: any friendly word that does will serve.
        pgettext("quality", "Amber"),
        pgettext("quality", "Bold"),
        pgettext("quality", "Brave"),
        pgettext("quality", "Bright"),
        pgettext("quality", "Calm"),
        pgettext("quality", "Clever"),
        pgettext("quality", "Cosy"),
        pgettext("quality", "Eager"),
        pgettext("quality", "Gentle"),
        pgettext("quality", "Golden"),
        pgettext("quality", "Jolly"),
        pgettext("quality", "Keen"),
        pgettext("quality", "Kind"),
        pgettext("quality", "Lively"),
        pgettext("quality", "Lucky"),
        pgettext("quality", "Merry"),
        pgettext("quality", "Nimble"),
        pgettext("quality", "Plucky"),
        pgettext("quality", "Quick"),
        pgettext("quality", "Quiet"),
        pgettext("quality", "Silver"),
        pgettext("quality", "Sunny"),
        pgettext("quality", "Swift"),
        pgettext("quality", "Witty"),
    ]


def has_hidden_characters(text: str) -> bool:
    return bool(_HIDDEN.search(_SHAPING.sub("", text)))


def is_blank(text: str) -> bool:
    """Whether the text would show nothing."""
    return not _HIDDEN.sub("", text).strip()


def validate_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        message = _("A name may have at most %(most)s characters.")
        raise ValidationError(message % {"most": MAX_NAME_LENGTH})
    if regex.search(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]", name):
        raise ValidationError(_("A name cannot hold line breaks or control characters."))
    if has_hidden_characters(name):
        raise ValidationError(_("A name cannot hold invisible or direction-changing characters."))
    if name and is_blank(name):
        raise ValidationError(BLANK_NAME)
    if regex.search(r"^\p{M}|\p{M}{5}", name):
        raise ValidationError(_("A name cannot hold loose or piled-up accents."))
    if is_offensive(name, page_language()):
        raise ValidationError(_("That name could offend. Please choose another."), OFFENSIVE)
    if name == _(DELETED_NAME) or _reserved().search(unaccented(name)):
        raise ValidationError(_("That name could be taken for a bot's or an account's."))


def validate_username(username: str) -> None:
    # ASCII, so that no two usernames look alike and each makes a plain link.
    if not regex.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]*", username):
        raise ValidationError(_("Use only A to Z, digits and . _ -, starting with no symbol."))
    validate_name(username)


@cache
def _reserved() -> regex.Pattern[str]:
    """In any language. Pages write an account's username after an @."""

    def any_of(key: str) -> str:
        languages = shipped_languages().values()
        phrases = (unaccented(each) for language in languages for each in language.terms(key))
        return "|".join(r"\W*".join(map(regex.escape, each.split())) for each in phrases)

    name, bot, strength = map(any_of, ("reserved_names", "bot", "bot_strengths"))
    bot = bot.replace("o", "[o0]")
    return regex.compile(
        rf"^\W*@|^\W*({name})\W*$|\(({bot})\)"
        rf"|\b(({strength})[\W_]*({bot})|({bot})[\W_]*({strength}))\d*\b",
        regex.IGNORECASE,
    )
