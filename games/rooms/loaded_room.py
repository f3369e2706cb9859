"""All that a room's viewers are shown, read once for all of them."""

from __future__ import annotations

import datetime as dt
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from django.utils import timezone

from games.daily import days
from games.engine.refusals import Refusal
from games.play.spoilers import players_kept_from
from games.prepared import Select, instance
from games.rooms import daily_table
from games.rooms.models import Member, Room, Round, RoundResult
from games.rooms.selectors import latest_round, room_called

_MEMBERS = Select(Member.objects.all(), "room")
_RESULTS = Select(RoundResult.objects.all(), "round")


@dataclass
class LoadedRoom:
    room: Room
    members: list[Member]
    """In the order of their joining, without those who have left."""
    day: dt.date
    round: Round | None = None
    results: Mapping[int, RoundResult] = field(default_factory=dict)
    """By member."""
    totals: Mapping[int, int] = field(default_factory=dict)
    last_weeks_totals: Mapping[int, int] = field(default_factory=dict)
    sees_words: Collection[int] = ()
    """The players who may be sent the round's ladders."""

    @classmethod
    def read(cls, code: str) -> LoadedRoom:
        """With no lock. The room comes first, so the rest is no older than its version."""
        room = room_called(code)
        members = [instance(Member, row) for row in _MEMBERS.rows(code)]
        members = [member for member in members if member.status != Member.Status.LEFT]
        loaded = cls(room, members, timezone.localdate())
        if room.daily:
            loaded._read_daily_table()
        else:
            loaded._read_latest_round()
        if loaded.round:
            loaded.sees_words = players_shown_words(room, members, loaded.round, loaded.results)
        return loaded

    def is_current(self, version: int) -> bool:
        """Midnight changes a daily room, but not its version."""
        is_outdated = self.room.daily and self.day != timezone.localdate()
        return version == self.room.version and not is_outdated

    def follows(self, other: LoadedRoom) -> bool:
        return (self.room.version, self.day) > (other.room.version, other.day)

    def _read_latest_round(self) -> None:
        self.totals = {member.pk: member.points for member in self.members}
        self.round = latest_round(self.room)
        if self.round:
            results = (instance(RoundResult, row) for row in _RESULTS.rows(self.round.pk))
            self.results = {result.member_id: result for result in results}

    def _read_daily_table(self) -> None:
        monday = daily_table.monday_of(self.day)
        self.totals = daily_table.totals_of(self.members, monday)
        self.last_weeks_totals = daily_table.totals_of(self.members, monday - daily_table.WEEK)
        with suppress(Refusal):  # a small word list may give no daily
            self.round = daily_table.round_of(days.puzzle_of(self.day), self.day)
            self.results = daily_table.results_of(self.members, self.day)


def players_shown_words(
    room: Room, members: Collection[Member], round_: Round, results: Mapping[int, RoundResult]
) -> set[int]:
    """A member once their own game is over, and anyone with no game once the round is."""
    is_done = {room.host_id: bool(round_.ended_at)}
    for member in members:
        if member.is_present:
            result = results.get(member.pk)
            is_done[member.player_id] = result.finished if result else bool(round_.ended_at)
    done = {player_id for player_id, is_over in is_done.items() if is_over}
    return done - players_kept_from(round_.pair, done).keys()
