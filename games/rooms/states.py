"""A room as each viewer may see it. docs/protocol.md describes the fields."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, Self, TypeVar

from django.conf import settings
from pydantic_core import to_json

from games.engine.modes.clued import MOST_SET_WORDS
from games.play.system_clock import seconds_left
from games.players.faces import face_of
from games.rooms.loaded_room import AnyResult, LoadedRoom, MemberRow, ResultRow
from games.rooms.models import Room, Round
from games.rooms.schemas import (
    AssignmentState,
    LadderState,
    MemberState,
    ResultState,
    RoomState,
    RoundState,
    StumbleState,
)
from games.rooms.scores import ranks_of
from games.rooms.stumbles import stumbles_in
from games.words.wordlist import tier_in
from solver import Dictionary
from solver.words import Tier

Row = TypeVar("Row")


class Access(NamedTuple):
    """What a viewer is shown of everyone. A member also sees their own words and points."""

    words: bool
    scores: bool
    private: bool
    """Removed members, passes and wrong tries: for the host, away from the wall."""


@dataclass(frozen=True)
class Rows(Generic[Row]):
    """A list that many viewers share, with each row already written as JSON."""

    rows: list[Row]
    texts: list[bytes]

    @classmethod
    def of(cls, rows: list[Row]) -> Self:
        return cls(rows, [to_json(row) for row in rows])

    def with_row(self, place: int, row: Row) -> Self:
        rows, texts = self.rows.copy(), self.texts.copy()
        rows[place], texts[place] = row, to_json(row)
        return type(self)(rows, texts)

    def put_into(self, text: bytes, field: bytes) -> bytes:
        """Fill that field's empty list. No title can pass for it, since its quotes are escaped."""
        return text.replace(b'"%b":[]' % field, b'"%b":[%b]' % (field, b",".join(self.texts)), 1)


class View(NamedTuple):
    """One viewer's state, with its two long lists kept apart."""

    rest: RoomState
    members: Rows[MemberState] = Rows([], [])
    results: Rows[ResultState] = Rows([], [])


class RoomStates:
    """One version of a room. What several viewers see alike is worked out once."""

    def __init__(self, loaded: LoadedRoom) -> None:
        self.loaded, self.room = loaded, loaded.room
        self._present = [member for member in loaded.members if member.is_present]
        self._place_of = {member.player_id: place for place, member in enumerate(self._present)}
        self._shared: dict[Access, tuple[Rows[MemberState], Rows[ResultState]]] = {}

    def admits(self, player_id: int | None) -> bool:
        is_host = player_id is not None and player_id == self.room.host_id
        return is_host or player_id in self._place_of

    def state_for(self, player_id: int | None, *, on_wall: bool = False) -> RoomState:
        state, members, results = self._view(player_id, on_wall)
        state["members"] = members.rows
        if state["round"]:
            state["round"]["results"] = results.rows
        return state

    def text_for(self, player_id: int | None, *, on_wall: bool = False) -> str:
        """The same as JSON, of which only the viewer's own rows are written anew."""
        state, members, results = self._view(player_id, on_wall)
        return members.put_into(results.put_into(to_json(state), b"results"), b"members").decode()

    def _view(self, player_id: int | None, on_wall: bool) -> View:
        """The wall is read by everyone, so it shows only what any of them may see."""
        state = outsiders_state(self.room)
        if player_id is None or not self.admits(player_id):
            return View(state)
        is_host, round_ = player_id == self.room.host_id, self.loaded.round
        is_running = round_ is not None and round_.ended_at is None
        access = Access(
            words=player_id in self.loaded.sees_words and not (on_wall and is_running),
            scores=not self.room.hide_scores or (is_host and not on_wall),
            private=is_host and not on_wall,
        )
        members, results = self._shared_by(access)
        is_climbing, finished = False, []
        if not on_wall and (place := self._place_of.get(player_id)) is not None:
            you = self._present[place]
            state["you"], finished = you.pk, you.finished
            if round_:
                own = self._result(you, round_, Access(words=True, scores=True, private=True))
                results, is_climbing = results.with_row(place, own), not own["finished"]
            row = self._row_of(you, access)
            own_row = members.rows[row] | {"done": len(finished)}
            own_row["points"] = self.loaded.totals.get(you.pk, 0)
            if self.room.needs_host:
                state["pass"] = own_row["pass"] = you.pass_code
            members = members.with_row(row, own_row)
        state |= {
            "host": is_host,
            "round": self._round(round_, access, is_climbing, is_host) if round_ else None,
            "assignment": self._assignment and self._assignment | {"finished": finished},
            "last_weeks_winners": self._last_weeks_winners if access.scores else None,
            "yesterday": self._yesterday if access.scores else None,
        }
        return View(state, members, results)

    def _row_of(self, member: MemberRow, access: Access) -> int:
        return self._ranked_rows[member.pk] if access.scores else self._place_of[member.player_id]

    @cached_property
    def _ranked_rows(self) -> dict[int, int]:
        return {member["id"]: row for row, member in enumerate(self._ranked(self.loaded.totals))}

    def _shared_by(self, access: Access) -> tuple[Rows[MemberState], Rows[ResultState]]:
        if access not in self._shared:
            members, results = self._list_members(access), self._list_results(access)
            self._shared[access] = Rows.of(members), Rows.of(results)
        return self._shared[access]

    def _list_members(self, access: Access) -> list[MemberState]:
        """By rank, or with the scores hidden in the order of joining, which tells nothing."""
        if not access.scores:
            return [_member(m) | {"done": None} for m in self._present]
        totals = self.loaded.totals
        removed: list[MemberState] = [
            _member(m, totals.get(m.pk, 0)) | {"removed": True}
            for m in self.loaded.members
            if access.private and not m.is_present
        ]
        members = self._ranked(totals) + removed
        if access.private and self.room.needs_host:
            passes = {member.pk: member.pass_code for member in self.loaded.members}
            return [member | {"pass": passes[member["id"]]} for member in members]
        return members

    def _list_results(self, access: Access) -> list[ResultState]:
        round_ = self.loaded.round
        return [self._result(member, round_, access) for member in self._present] if round_ else []

    def _result(self, member: MemberRow, round_: Round, access: Access) -> ResultState:
        if not access.scores:  # each part gives a score away: even finishing first earns points
            return ResultState(
                member=member.pk,
                steps=None,
                hints=None,
                finished=None,
                reached=None,
                points=None,
                ladder=None,
            )
        result = self.loaded.results.get(member.pk) or ResultRow(ladder=[round_.start])
        state = ResultState(
            member=member.pk,
            steps=len(result.ladder) - 1,
            hints=result.hints,
            finished=result.finished,
            reached=result.reached,
            points=result.points,
            ladder=self._shown(result.ladder) if access.words else None,
        )
        return state | {"wrong_tries": len(result.wrong_tries)} if access.private else state

    def _round(self, round_: Round, access: Access, is_climbing: bool, is_host: bool) -> RoundState:
        return RoundState(
            number=round_.number,
            place=round_.place,
            status="over" if round_.ended_at else "playing",
            mode=round_.mode,
            title=round_.title,
            start=round_.start,
            target=round_.target,
            par=round_.par,
            stretch=round_.stretch,
            clock=round_.clock,
            time_left=_time_left(round_),
            solution=self._shown(round_.solution) if access.words else None,
            clues=round_.clues if access.words else None,
            stumbles=self._stumbles(round_) if is_host and access.words else None,
            opening=self.loaded.opening if is_climbing else None,
            finished=self._finished,
            results=[],
        )

    def _stumbles(self, round_: Round) -> list[StumbleState]:
        """With no names and no wrong words, since the wall shows them."""
        results = (self.loaded.results.get(member.pk) for member in self._present)
        counts = Counter(
            stumble
            for result in filter(None, results)
            for stumble in stumbles_in(round_, result.wrong_tries, _stuck_after(result))
        )
        return [
            StumbleState(word=word, is_answer=is_answer, members=count)
            for (word, is_answer), count in counts.most_common(MOST_SET_WORDS)
        ]

    @cached_property
    def _assignment(self) -> AssignmentState | None:
        """The ladders of a live lesson are told one at a time, as rounds."""
        if not (assignment := self.loaded.assignment):
            return None
        return AssignmentState(
            id=assignment.pk,
            title=assignment.title,
            picture=assignment.picture,
            pace="own" if assignment.is_homework else "host",
            due=assignment.due.isoformat() if assignment.due else None,
            total=len(assignment.puzzles),
            begun=self.loaded.puzzles_begun,
            open=assignment.is_open,
            ladders=[
                LadderState(start=each["start"], target=each["target"], title=each["title"])
                for each in (assignment.puzzles if assignment.is_homework else ())
            ],
            finished=[],
        )

    def _shown(self, ladder: list[str]) -> list[str] | None:
        return fit_to_show(ladder, self.room, self.loaded.words)

    @cached_property
    def _finished(self) -> int:
        results = (self.loaded.results.get(member.pk) for member in self._present)
        return sum(result.finished for result in results if result)

    @cached_property
    def _last_weeks_winners(self) -> list[MemberState] | None:
        if not self.room.daily:
            return None
        ranked = self._ranked(self.loaded.last_weeks_totals)
        return [member for member in ranked if member["rank"] == 1 and member["points"]]

    @cached_property
    def _yesterday(self) -> list[ResultState] | None:
        """With no words, since yesterday's puzzle can still be played."""
        if not self.room.daily:
            return None
        return [
            ResultState(
                member=member.pk,
                steps=result.steps,
                hints=result.hints,
                finished=True,
                reached=result.reached,
                points=result.points,
                ladder=None,
            )
            for member in self._present
            if (result := self.loaded.yesterdays_results.get(member.pk)) and result.finished
        ]

    def _ranked(self, totals: Mapping[int, int]) -> list[MemberState]:
        points = {member.pk: totals.get(member.pk, 0) for member in self._present}
        ranks = ranks_of(points)
        return [
            _member(m, points[m.pk], ranks[m.pk])
            for m in sorted(self._present, key=lambda member: ranks[member.pk])
        ]


def _member(member: MemberRow, points: int | None = None, rank: int | None = None) -> MemberState:
    face = face_of(member.player_id, member.own_face)
    done = len(member.finished)
    return MemberState(
        id=member.pk, name=member.name, face=face, points=points, rank=rank, done=done
    )


def _stuck_after(result: AnyResult) -> list[str]:
    has_stopped = result.finished and not result.reached and len(result.ladder) > 1
    return [*result.hinted_after, *result.ladder[-1:] * has_stopped]


def read_state(room: Room, player_id: int | None, *, on_wall: bool = False) -> RoomState:
    return RoomStates(LoadedRoom.read(room.pk)).state_for(player_id, on_wall=on_wall)


def outsiders_state(room: Room) -> RoomState:
    return RoomState(
        type="room",
        code=room.pk,
        title=room.title,
        language=room.language,
        version=room.version,
        you=None,
        host=False,
        locked=room.locked,
        hide_scores=room.hide_scores,
        daily=room.daily,
        challenge=room.challenge_id is not None,
        family=room.family or settings.LADDER_FAMILY,
        podium=room.podium,
        members=[],
        round=None,
        assignment=None,
        last_weeks_winners=None,
        yesterday=None,
    )


def fit_to_show(ladder: list[str], room: Room, words: Dictionary) -> list[str] | None:
    """The daily is played outside the room, so only there can a rude word have been accepted."""
    is_checked = room.daily and room.family
    is_rude = is_checked and any(tier_in(words, word) is Tier.RUDE for word in ladder)
    return None if is_rude else ladder


def _time_left(round_: Round) -> float | None:
    if round_.ended_at or not (round_.clock and round_.due_at):
        return None
    return seconds_left(round_.due_at, round_.clock)
