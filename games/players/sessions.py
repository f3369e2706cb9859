"""Django's sessions in the database, read by a prepared query, since every arrival reads three."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.prepared import Select

_SESSION = Select(Session.objects.all(), "session_key")


class SessionStore(db.SessionStore):  # the class's name is in the salt of what is stored
    def _get_session_from_db(self) -> Session | None:
        session = _SESSION.first(self.session_key)
        if session and session.expire_date > timezone.now():
            return session
        self._session_key = None
        return None
