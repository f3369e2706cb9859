"""What goes into the server's log. docs/deploying.md lists the events."""

import logging
from typing import Any

from redis import RedisError


class OneLineEach(logging.Filter):
    """An event is one line, whatever text it quotes. A traceback means a fault of ours."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("django.security.") or getattr(record, "status_code", 0) == 503:
            record.exc_info = None
        elif record.name.startswith("channels_redis.") and isinstance(error, RedisError):
            record.msg, record.args, record.exc_info = "Redis does not answer: %s", (error,), None
        return True


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"brief": {"()": OneLineEach}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "games": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the error page explains it
    },
}
