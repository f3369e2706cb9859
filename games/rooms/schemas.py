"""The state of a room. HTTP, the socket, OpenAPI and the scripts' types all take it from here."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic cannot read Python 3.11's own

from games.play.schemas import State


class MemberState(TypedDict):
    id: int
    name: str
    face: str
    points: int | None
    rank: int | None
    removed: NotRequired[bool]


class ResultState(TypedDict):
    member: int
    steps: int | None
    hints: int | None
    finished: bool | None
    reached: bool | None
    points: int | None
    ladder: list[str] | None


class RoundState(TypedDict):
    number: int
    status: Literal["playing", "over"]
    mode: str
    title: str
    start: str
    target: str
    par: int
    stretch: bool
    clock: int | None
    time_left: float | None
    solution: list[str] | None
    opening: State | None
    finished: int
    results: list[ResultState]


class RoomState(TypedDict):
    """A room as one viewer may see it."""

    type: Literal["room"]
    code: str
    title: str
    version: int
    you: int | None
    host: bool
    locked: bool
    hide_scores: bool
    daily: bool
    challenge: bool
    family: bool
    podium: bool
    members: list[MemberState]
    round: RoundState | None
    last_weeks_winners: list[MemberState] | None
    yesterday: list[ResultState] | None
