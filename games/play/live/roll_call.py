"""Telling the database which seats have a socket open in this process."""

from uuid import uuid4

from games.play import presence
from games.play.live.database import in_database
from games.play.live.hub import hub

_SEATS_A_HOP = 20  # few, so that players' moves get their turn in between
_ROUNDS_OF_GRACE = 3


class RollCall:
    def __init__(self) -> None:
        self._process_id = uuid4()
        self._noted: set[int] = set()
        self._rounds_in_a_row = 0

    async def take(self) -> None:
        """Store what has changed. Whatever fails to be stored is tried again the next time."""
        rounds, self._rounds_in_a_row = self._rounds_in_a_row + 1, 0
        if not await in_database(presence.keep_alive, self._process_id):
            self._noted.clear()
        present = hub.attended_seats()
        changed = list(present ^ self._noted)
        for offset in range(0, len(changed), _SEATS_A_HOP):
            some = set(changed[offset : offset + _SEATS_A_HOP])
            await in_database(
                presence.note_attendance, self._process_id, some & present, some - present
            )
            self._noted ^= some
        # After an outage every lease looks lapsed, until the other processes have had their turn.
        if rounds > _ROUNDS_OF_GRACE:
            await in_database(presence.mark_absences)
        self._rounds_in_a_row = rounds
