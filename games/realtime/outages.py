"""One line in the log when a service goes away, and one when it is back."""

import logging
from threading import Lock

logger = logging.getLogger(__name__)


class Service:
    def __init__(self, name: str) -> None:
        self._name = name
        self._away = False
        self._lock = Lock()  # several threads meet an outage at once

    def failed(self, error: Exception) -> None:
        if self._turns(away=True):
            logger.error("%s does not answer: %s", self._name, " ".join(str(error).split()))

    def answered(self) -> None:
        if self._turns(away=False):
            logger.info("%s answers again", self._name)

    def _turns(self, away: bool) -> bool:
        with self._lock:
            was_away, self._away = self._away, away
        return was_away != away


DATABASE = Service("The database")
REDIS = Service("Redis")
