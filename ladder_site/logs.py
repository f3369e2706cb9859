"""What goes into the server's log."""

import logging

from redis import RedisError


class OnlyOurTracebacks(logging.Filter):
    """A refused request or an absent Redis gets one line. A traceback means a fault of ours."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("django.security."):
            record.exc_info = None
        elif record.name.startswith("channels_redis.") and isinstance(error, RedisError):
            record.msg, record.args, record.exc_info = "Redis does not answer: %s", (error,), None
        return True
