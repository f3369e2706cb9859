"""One line in the log when a service goes away, and one when it is back."""

import logging

logger = logging.getLogger(__name__)


class Service:
    def __init__(self, name: str) -> None:
        self._name = name
        self._away = False

    def failed(self, error: Exception) -> None:
        if not self._away:
            logger.error("%s does not answer: %s", self._name, " ".join(str(error).split()))
        self._away = True

    def answered(self) -> None:
        if self._away:
            logger.info("%s answers again", self._name)
        self._away = False


DATABASE = Service("The database")
REDIS = Service("Redis")
