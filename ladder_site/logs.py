"""What goes into the server's log."""

import logging
import re
from typing import Any

from redis import RedisError

# A game's or a pack's whole id is its invitation, a room's code lets anyone in, and a link that was
# mailed opens an account. A query may hold any of them. deploy/nginx.conf leaves out the same.
_SECRETS = re.compile(
    r"""
      ((?i:\b(?:games?[/ ]|packs/)[a-z2-9]{8}))(?i:[a-z2-9]{8})\b
    | (\b(?:game|room)[ ])[A-Z0-9]{6}\b
    | ((?i:/rooms/(?:room/)?(?!room/)))(?![\w/-]+\.(?:py|js|css|html)\b)[^\s/'"]+
    | ((?i:/account/[\w-]+/))[^\s'"]+
    | ((?<=[\w/])\?)(?=\w+=)[^\s'"]+
    """,
    re.VERBOSE,
)


class OnlyOurTracebacks(logging.Filter):
    """A traceback means a fault of ours. An outage is logged once, not by all who meet it."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("django.security."):
            record.exc_info = None
        if record.name == "django.contrib.auth" and isinstance(error, OSError):
            # A mail server's own words may quote the player's address.
            record.msg, record.exc_info = f"{record.msg}: {type(error).__name__}", None
        redis_is_away = record.name.startswith("channels_redis.") and isinstance(error, RedisError)
        return not redis_is_away and getattr(record, "status_code", 0) != 503


class OneLineEach(logging.Formatter):
    """Whatever text an event quotes, it is one line, with no secret from an address in it."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        line = super().formatMessage(record)
        return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1\2\3\4\5...", super().format(record))


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"()": OneLineEach, "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "filters": {"brief": {"()": OnlyOurTracebacks}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "games": {"level": "INFO"},
        "ladder_site": {"level": "INFO"},
        "psycopg": {"level": "ERROR"},  # its pool would report each try of an outage
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the error page explains it
    },
}
