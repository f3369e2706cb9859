"""All that a room's viewers are shown, read once for all of them."""

from __future__ import annotations

import datetime as dt
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from games.daily import days
from games.engine.refusals import Refusal
from games.play.loaded_game import LoadedGame
from games.play.schemas import State
from games.play.spoilers import players_kept_from
from games.play.states import state_for
from games.rooms import daily_table
from games.rooms.models import Assignment, Member, Room, Round, RoundResult
from games.rooms.selectors import current_assignment, latest_round, room_called
from games.words.wordlist import listed_words
from solver import Dictionary


class MemberRow(NamedTuple):
    """What is shown of a `Member`. Moves wait while a room is read, and models are slow to make."""

    pk: int
    player_id: int
    name: str
    status: str
    points: int
    own_face: str | None
    finished: list[int]
    pass_code: str

    @property
    def is_present(self) -> bool:
        return self.status == Member.Status.PRESENT


class ResultRow(NamedTuple):
    """What is shown of a `RoundResult`."""

    ladder: list[str]
    hints: int = 0
    finished: bool = False
    reached: bool = False
    points: int = 0
    wrong_tries: Sequence[Sequence[str]] = ()
    hinted_after: Sequence[str] = ()


AnyResult = RoundResult | ResultRow


@dataclass
class LoadedRoom:
    room: Room
    day: dt.date
    words: Dictionary
    """Read here, since states are made on the event loop, where there is no database."""
    members: Sequence[MemberRow] = ()
    """In the order of their joining, without those who have left."""
    round: Round | None = None
    results: Mapping[int, AnyResult] = field(default_factory=dict)
    """By member."""
    assignment: Assignment | None = None
    puzzles_begun: int = 0
    """Of the assignment."""
    opening: State | None = None
    """A game of the round under way as it begins, for a page to draw before its own is stored."""
    totals: Mapping[int, int] = field(default_factory=dict)
    last_weeks_totals: Mapping[int, int] = field(default_factory=dict)
    yesterdays_results: Mapping[int, RoundResult] = field(default_factory=dict)
    sees_words: Collection[int] = ()
    """The players who may be sent the round's ladders."""
    read_at: float = field(default_factory=time.monotonic)

    @classmethod
    def read(cls, code: str) -> LoadedRoom:
        """With no lock. The room comes first, so the rest is no older than its version."""
        room = room_called(code)
        loaded = cls(room, timezone.localdate(), listed_words(room.language))
        members = room.members.exclude(status=Member.Status.LEFT)
        rows = members.annotate(own_face=F("player__own_face")).values_list(*MemberRow._fields)
        loaded.members = list(map(MemberRow._make, rows))
        if room.daily:
            loaded._read_daily_table()
        else:
            loaded._read_latest_round()
        if round_ := loaded.round:
            loaded.sees_words = players_shown_words(room, loaded.members, round_, loaded.results)
        return loaded

    def is_current(self, version: int) -> bool:
        """Midnight changes a daily room, but not its version."""
        is_outdated = self.room.daily and self.day != timezone.localdate()
        return version == self.room.version and not is_outdated

    def follows(self, other: LoadedRoom) -> bool:
        return (self.room.version, self.day) > (other.room.version, other.day)

    def _read_latest_round(self) -> None:
        self.totals = {member.pk: member.points for member in self.members}
        self.round, self.assignment = latest_round(self.room), current_assignment(self.room)
        self.puzzles_begun = self.assignment.rounds.count() if self.assignment else 0
        if self.round is None:
            return
        rows = self.round.results.values_list("member", *ResultRow._fields)
        results = {member_id: ResultRow(*row) for member_id, *row in rows}
        if self.round.ended_at:
            # Its games end a moment later, but take no move meanwhile.
            self.results = {pk: row._replace(finished=True) for pk, row in results.items()}
        else:
            self.results = results
            game = LoadedGame.before_storing(self.round.unsaved_game(self.room, is_timed=False))
            self.opening = state_for(game, 1)

    def _read_daily_table(self) -> None:
        members = list(self.room.members.exclude(status=Member.Status.LEFT))
        monday, language = daily_table.monday_of(self.day), self.room.language
        self.totals = daily_table.totals_of(members, monday, language)
        self.last_weeks_totals = daily_table.totals_of(members, monday - daily_table.WEEK, language)
        self.yesterdays_results = daily_table.results_of(members, self.day - days.ONE_DAY, language)
        with suppress(Refusal):  # a small word list may give no daily
            self.round = daily_table.round_of(days.puzzle_of(self.day, language), self.day)
            self.results = daily_table.results_of(members, self.day, language)


def players_shown_words(
    room: Room,
    members: Collection[Member | MemberRow],
    round_: Round,
    results: Mapping[int, AnyResult],
) -> set[int]:
    """A member once their own game is over, and anyone with no game once the round is."""
    is_done = {room.host_id: bool(round_.ended_at)} if room.host_id else {}
    for member in members:
        if member.is_present:
            result = results.get(member.pk)
            is_done[member.player_id] = result.finished if result else bool(round_.ended_at)
    done = {player_id for player_id, is_over in is_done.items() if is_over}
    return done.difference(players_kept_from(round_.solution, done, room.language))
