"""Django's sessions in the database, with the query that every request makes prepared."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.prepared import Select

_DATA = Select(Session.objects.values("session_data"), "pk", "expire_date__gt")


class SessionStore(db.SessionStore):
    """It keeps the name of Django's, which is part of each stored session's signature."""

    def load(self) -> dict[str, Any]:
        found = _DATA.rows(self.session_key, timezone.now())
        return self.decode(found[0][0]) if found else super().load()
