"""Telling the database which seats have a socket open in this process.

Every hop to the database is short, so that players' moves get their turn in between.
"""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from games.play import presence
from games.play.broadcast import GameFeed, attended_seats
from games.play.leases import (
    OUTAGE,
    THIS_PROCESS,
    extend_lease,
    forget_stopped_processes,
    has_lease,
    renew_lease,
)
from games.realtime.database import in_database
from games.realtime.outages import DATABASE

T = TypeVar("T")

_SEATS_A_HOP = 20
_LONGEST_ROUND_SECONDS = 3  # what a crowd leaves to do by then may no longer be true
ROUNDS_OF_GRACE = 3
_CHECK_EVERY_SECONDS = 10  # that moves can be stored, for /healthz to tell

Tests = Sequence[Callable[[], bool]]
_ALWAYS = (lambda: True,)


class PresenceSync:
    def __init__(self, clocks_run: Tests = _ALWAYS, someone_is_missed: Tests = _ALWAYS) -> None:
        """While none of the tests in one of these holds, a quiet site is spared its queries."""
        self._clocks_run, self._someone_is_missed = clocks_run, someone_is_missed
        self._kept_at = self._checked_at = -math.inf
        self._noted: set[int] = set()
        self._perhaps_noted: set[int] = set()  # a hop that fails may have been stored all the same
        self._rounds_in_a_row = 0
        self._deadline = 0.0

    async def keep_lease(self) -> None:
        """Ahead of other work, or a long queue would pass for an outage."""
        began = time.monotonic()
        is_well = began - self._kept_at < OUTAGE.total_seconds()
        is_quiet = is_well and began - self._checked_at < _CHECK_EVERY_SECONDS
        is_quiet = is_quiet and not (DATABASE.is_failing or any(t() for t in self._clocks_run))
        if not (is_quiet and await in_database(extend_lease, THIS_PROCESS, first=True)):
            self._checked_at = -math.inf
            if not await in_database(renew_lease, THIS_PROCESS, first=True):
                self._noted = set()
            self._checked_at = began
            DATABASE.answered()
        self._kept_at = began

    async def sync(self) -> None:
        """Store what has changed. Whatever is not stored is left for the next round."""
        rounds, self._rounds_in_a_row = self._rounds_in_a_row + 1, 0
        self._deadline = time.monotonic() + _LONGEST_ROUND_SECONDS
        is_missed = any(test() for test in self._someone_is_missed)
        if not (is_missed or self._perhaps_noted or GameFeed.by_key):
            self._rounds_in_a_row = rounds
            return
        if not await in_database(has_lease, THIS_PROCESS):
            await self.keep_lease()
        present, noted = _attended_seats(), self._noted  # this set goes if the lease is lost
        for seats in self._while_time_lasts(_in_hops(present - noted)):
            self._perhaps_noted.update(seats)
            for place in await in_database(presence.note_arrivals, THIS_PROCESS, seats):
                await in_database(presence.show, *place)
            noted.update(seats)
        for seats in self._while_time_lasts(_in_hops(self._perhaps_noted - present)):
            noted.difference_update(seats)
            await in_database(presence.note_departures, THIS_PROCESS, seats)
            self._perhaps_noted.difference_update(seats)
        # After an outage, players need a moment to come back.
        if is_missed and rounds > ROUNDS_OF_GRACE:
            await in_database(forget_stopped_processes)
            for place in self._while_time_lasts(await in_database(presence.absentees)):
                await in_database(presence.show, *place)
        self._rounds_in_a_row = rounds

    def _while_time_lasts(self, jobs: Iterable[T]) -> Iterator[T]:
        return takewhile(lambda _: time.monotonic() < self._deadline, jobs)


def _attended_seats() -> set[int]:
    return {seat for game_id in GameFeed.by_key for seat in attended_seats(game_id)}


def _in_hops(seat_ids: set[int]) -> Iterator[list[int]]:
    ids = list(seat_ids)
    return (ids[offset : offset + _SEATS_A_HOP] for offset in range(0, len(ids), _SEATS_A_HOP))
