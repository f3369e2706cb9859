"""Who a request comes from.

A guest is a player's id in the session, not a login. Django keeps an anonymous session's data on
signing in, which is how the guest follows, and becoming a guest leaves the CSRF token as it is.
"""

import secrets
from datetime import timedelta
from typing import Any
from weakref import WeakKeyDictionary

from django.contrib.auth import SESSION_KEY, get_user
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.players.faces import FACES, Face
from games.players.locks import locked_player
from games.players.lookalikes import as_seen
from games.players.models import Player
from games.players.names import BLANK_NAME, is_blank, made_up_name, validate_name
from games.players.signals import renamed
from games.prepared import Select
from games.web.limits import AddressLimit
from games.web.refusals import BadRequest, Forbidden

GUEST_KEY = "guest"
BANNED = gettext_lazy("You have been banned from playing on this site.")
NEW_GUESTS = AddressLimit("new players", per_minute=3000)  # a whole school may share an address

_GUESTS = Player.objects.filter(is_guest=True, is_active=True)
_guests_read = WeakKeyDictionary[HttpRequest, dict[int, Player | None]]()
_GUEST = Select(Player.objects.all(), "pk", "is_guest", "is_active")  # for every request


def current_player(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else current_guest(request)


def current_guest(request: HttpRequest) -> Player | None:
    """Read once for a request, however many parts of a page ask."""
    if not (guest_id := request.session.get(GUEST_KEY)):
        return None
    known = _guests_read.setdefault(request, {})
    if guest_id not in known:
        known[guest_id] = _visiting_guest(guest_id)
    return known[guest_id]


def _visiting_guest(guest_id: int) -> Player | None:
    guest, now = _GUEST.first(guest_id, True, True), timezone.now()
    if guest and now - (guest.last_login or guest.date_joined) > timedelta(days=1):
        # Stored before the request does anything with them, so that a clean-up has either taken
        # them already or will leave them be.
        guest.last_login = now
        return guest if _GUESTS.filter(pk=guest_id).update(last_login=now) else None
    return guest


def is_banned(request: HttpRequest) -> bool:
    """Whether the session is a banned player's. To everything else, such a session is nobody's."""
    player_id = request.session.get(SESSION_KEY) or request.session.get(GUEST_KEY)
    return player_id is not None and Player.objects.banned().filter(pk=player_id).exists()


def player_of_session(session: SessionBase) -> Player | None:
    """The player behind a socket's session."""
    if not (session.session_key or "").isalnum():  # PostgreSQL would raise an error on a NUL
        return None
    request = HttpRequest()
    request.session = session
    request.user = get_user(request)
    return current_player(request)


def new_guest(name: str = "", face: Face | None = None) -> Player:
    face = face or secrets.choice(FACES)
    return Player.objects.create(
        username=f"guest-{secrets.token_hex(8)}",
        password=make_password(None),
        name=name or made_up_name(face),
        own_face=face,
        is_guest=True,
    )


def ensure_player(
    request: HttpRequest, name: str | None = None, face: Face | None = None
) -> Player:
    """This request's player, made a guest if need be, with the `name` and `face` that are given."""
    if name and is_blank(name):
        raise BadRequest(BLANK_NAME)
    player, name = current_player(request), (name or "").strip()
    if player is None and is_banned(request):
        raise Forbidden(BANNED)
    if name and (player is None or name != str(player)):
        _check_name(name, player)

    if player is None:
        NEW_GUESTS.spend(request)
        player = new_guest(name, face)
        request.session[GUEST_KEY] = player.pk
    elif (name and name != player.name) or (face and face != player.own_face):
        set_name_and_face(player, name, face)
    return player


def _check_name(name: str, player: Player | None) -> None:
    try:
        validate_name(name)
    except ValidationError as error:
        raise BadRequest(error.messages[0]) from error
    if Player.objects.with_username(as_seen(name)).first() not in (None, player):
        raise BadRequest(_("That name belongs to an account. Sign in, or pick another."))


def set_name_and_face(player: Player, name: str, face: str | None = None) -> None:
    """Whichever is empty stays as it is."""
    changes = {field: value for field, value in (("name", name), ("own_face", face)) if value}
    with locked_player(player):
        for field, value in changes.items():
            setattr(player, field, value)
        player.save(update_fields=changes)
        renamed.send(Player, player=player)


def set_word_language(player: Player, language: str | None) -> None:
    player.word_language = language
    Player.objects.filter(pk=player.pk).update(word_language=language)


def player_context(request: HttpRequest) -> dict[str, Any]:
    """Gives templates `player` and `banned`, which cost a query only where they are used."""
    return {
        "player": SimpleLazyObject(lambda: current_player(request)),
        "banned": SimpleLazyObject(lambda: is_banned(request)),
    }
