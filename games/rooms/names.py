"""Members' names and rooms' titles."""

from collections.abc import Callable, Iterable
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from games.players.lookalikes import as_seen
from games.players.names import (
    BLANK_NAME,
    MAX_NAME_LENGTH,
    has_hidden_characters,
    is_blank,
    validate_name,
)
from games.puzzles.models import BLANK_TITLE, MAX_TITLE_LENGTH, TITLE_RULES
from games.rooms.models import Member, Room
from games.rooms.refusals import NameTaken
from games.web.refusals import BadRequest


def clean_name(name: str | None) -> str:
    """Empty if none is given."""
    return _cleaned(name, [validate_name], BLANK_NAME)


def clean_title(title: str | None) -> str:
    """Empty if none is given."""
    title = _cleaned(title, TITLE_RULES, BLANK_TITLE)
    if len(title) > MAX_TITLE_LENGTH:
        message = _("A title may have at most %(most)s characters.")
        raise BadRequest(message % {"most": MAX_TITLE_LENGTH})
    if has_hidden_characters(title):
        message = _("A title cannot hold invisible or direction-changing characters.")
        raise BadRequest(message)
    return " ".join(title.split())


def check_is_free(name: str, room: Room, member: Member | None = None) -> None:
    if _key(name) in _taken(room, member):
        message = _("Someone in this room has that name. Add an initial, or choose another.")
        raise NameTaken(message)


def members_called(name: str, room: Room) -> list[Member]:
    """Several, if one has left and another has taken the name."""
    return [member for member in room.members.all() if _key(member.name) == _key(name)]


def free_name_like(name: str, room: Room) -> str:
    """For someone who gives no name, and so cannot be asked for another."""
    taken = _taken(room)
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME_LENGTH - len(ending)] + ending for ending in endings)
    return next(name for name in names if _key(name) not in taken)


def _taken(room: Room, member: Member | None = None) -> set[str]:
    """A removed member's name is kept for them, in case they are let back in."""
    names = room.members.exclude(status=Member.Status.LEFT).values_list("pk", "name")
    return {_key(name) for pk, name in names if not (member and member.pk == pk)}


def _key(name: str) -> str:
    return as_seen(name.casefold()).casefold()


def _cleaned(
    text: str | None, rules: Iterable[Callable[[str], None]], if_blank: StrOrPromise
) -> str:
    if text and is_blank(text):
        raise BadRequest(if_blank)
    text = (text or "").strip()
    try:
        for rule in rules:
            rule(text)
    except ValidationError as error:
        raise BadRequest(error.messages[0]) from error
    return text
