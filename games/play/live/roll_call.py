"""Telling the database which seats have a socket open in this process."""

import time
from uuid import uuid4

from games.play import presence
from games.play.live.database import in_database
from games.play.live.hub import hub

_LONGEST_ROUND_SECONDS = 3  # a crowd that comes or goes together must not cost the lease
_ROUNDS_OF_GRACE = 3


class RollCall:
    def __init__(self) -> None:
        self._process_id = uuid4()
        self._noted: set[int] = set()
        self._rounds_in_a_row = 0

    async def take(self) -> None:
        """Store what has changed. Whatever is not stored is left for the next round."""
        rounds, self._rounds_in_a_row = self._rounds_in_a_row + 1, 0
        deadline = time.monotonic() + _LONGEST_ROUND_SECONDS
        if not await in_database(presence.keep_alive, self._process_id):
            self._noted.clear()
        present = hub.attended_seats()
        changed = list(present ^ self._noted)
        while changed and time.monotonic() < deadline:
            some = {changed.pop() for _ in changed[: presence.SEATS_AT_ONCE]}
            await in_database(
                presence.note_attendance, self._process_id, some & present, some - present
            )
            self._noted ^= some
        # After an outage every lease looks lapsed, until the other processes have had their turn.
        more = rounds > _ROUNDS_OF_GRACE
        while more and time.monotonic() < deadline:
            more = await in_database(presence.mark_absences)
        self._rounds_in_a_row = rounds
