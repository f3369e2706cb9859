"""A session of its own for the site when it is installed on an Apple device.

Safari gives the installed app a copy of its cookies and shares nothing afterwards, so both would
hold one session's key, and signing in or out in either would end it for the other. Elsewhere an
installed app shares the browser's cookies for good, and one session is right.
"""

from collections.abc import Iterator
from contextlib import suppress

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from games.notifications.subscriptions import move_to_session
from games.players.identity import GUEST_KEY
from games.web.devices import is_apple_device
from games.web.limits import AddressLimit

APP_KEY = "is_installed_app"
APP_SESSIONS = AddressLimit("installed apps", per_minute=3000)
_PARTNERS_KEY = "sessions_of_same_guest"
_MOVED_KEY = "guest_moved_to"
_MOST_PARTNERS = 10
_LOGIN_KEYS = (SESSION_KEY, BACKEND_SESSION_KEY, HASH_SESSION_KEY)


def start_app_session(request: HttpRequest, push_endpoint: str) -> None:
    """Give this request a new session for the same player, and leave the old one to Safari."""
    old = request.session
    if old.get(APP_KEY):
        return
    APP_SESSIONS.spend(request)
    new = SessionStore()
    new.update({key: old[key] for key in (*_LOGIN_KEYS, GUEST_KEY, _MOVED_KEY) if key in old})
    new[APP_KEY] = True
    new.create()
    if old.session_key:
        move_to_session(push_endpoint, old, new)
        if GUEST_KEY in old:
            new[_PARTNERS_KEY] = [old.session_key]
            old[_PARTNERS_KEY] = [*old.get(_PARTNERS_KEY, []), new.session_key][-_MOST_PARTNERS:]
        _save(old)
    request.session = new


def note_guest_moved(request: HttpRequest, guest_id: int, account_id: int) -> None:
    """The guest's other sessions are now nobody's. Their pages say where the games have gone."""
    for session in _partners(request.session):
        if session.get(GUEST_KEY) == guest_id:
            del session[GUEST_KEY]
            session[_MOVED_KEY] = account_id
            _save(session)


def has_partners(request: HttpRequest) -> bool:
    """Whether Safari and an installed app both play as this guest.

    On any device but Apple's, someone has split the session by hand to keep half of it.
    """
    return is_apple_device(request) and _PARTNERS_KEY in request.session


def sign_in_partners(request: HttpRequest) -> None:
    """Only for an account just made from the guest, which holds no more than they could reach."""
    if not has_partners(request):
        return
    for session in _partners(request.session):
        if session.get(_MOVED_KEY) == request.user.pk:
            del session[_MOVED_KEY]
            session.update({key: request.session[key] for key in _LOGIN_KEYS})
            _save(session)


def _partners(session: SessionBase) -> Iterator[SessionBase]:
    """An app knows of Safari's session, and that knows of every app installed from it."""
    keys = set(session.get(_PARTNERS_KEY, []))
    keys.update(*(SessionStore(key).get(_PARTNERS_KEY, []) for key in keys))
    return map(SessionStore, keys)


def _save(session: SessionBase) -> None:
    with suppress(UpdateError):  # it has just been signed out
        session.save()
