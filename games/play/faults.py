"""Keeping one faulty game from holding up the others in a loop over many."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)
_reported: set[str] = set()


@contextmanager
def isolated(game_id: str) -> Iterator[None]:
    """Log a game's fault, once, and carry on. An outage is no game's fault, and is raised."""
    try:
        yield
    except DATABASE_AWAY:
        raise
    except Exception:
        if game_id not in _reported:
            _reported.add(game_id)
            logger.exception("Passing over game %s", game_id)
