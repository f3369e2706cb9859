"""One line in the log when a service goes away, and one when it is back."""

import errno
import logging
import time
from threading import Lock

logger = logging.getLogger(__name__)

# A full disk still takes some writes, so one that succeeds does not show that there is room.
_FULL_FOR_SECONDS = 10
# SQLite reports a quota, or no room for its index of the log, as a failed write.
_SQLITE_NO_ROOM = {"SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"}
_POSTGRESQL_NO_ROOM, _POSTGRESQL_READ_ONLY = "53100", "25006"
_SYSTEM_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}


def is_out_of_room(error: BaseException) -> bool:
    """Whether Django's error, or the driver's behind it, is that of a full disk."""
    cause = error.__cause__ or error
    return (
        getattr(cause, "sqlite_errorname", None) in _SQLITE_NO_ROOM
        or getattr(cause, "sqlstate", None) == _POSTGRESQL_NO_ROOM
        or getattr(cause, "errno", None) in _SYSTEM_NO_ROOM
    )


def _is_read_only(error: BaseException) -> bool:
    cause = error.__cause__ or error
    return (
        getattr(cause, "sqlite_errorname", "").startswith("SQLITE_READONLY")
        or getattr(cause.__cause__, "sqlstate", None) == _POSTGRESQL_READ_ONLY
        or getattr(cause, "errno", None) == errno.EROFS
    )


class Service:
    def __init__(self, name: str) -> None:
        self._name = name
        self._away = self.is_read_only = False
        self._full_until = 0.0
        self._lock = Lock()  # several threads meet an outage at once

    @property
    def is_failing(self) -> bool:
        return self._away

    @property
    def is_full(self) -> bool:
        return time.monotonic() < self._full_until

    def failed(self, error: BaseException) -> None:
        trouble = "does not answer"
        if is_out_of_room(error):
            trouble = "cannot write, so its disk may be full"
            self._full_until = time.monotonic() + _FULL_FOR_SECONDS
        elif _is_read_only(error):
            trouble, self.is_read_only = "is read-only", True
        if self._turns(away=True):
            logger.error("%s %s: %s", self._name, trouble, " ".join(str(error).split()))

    def answered(self) -> None:
        self.is_read_only = False
        if not self.is_full and self._turns(away=False):
            logger.info("%s answers again", self._name)

    def _turns(self, away: bool) -> bool:
        with self._lock:
            was_away, self._away = self._away, away
        return was_away != away


DATABASE = Service("The database")
REDIS = Service("Redis")
