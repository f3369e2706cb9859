"""The state of a room. HTTP, the socket, OpenAPI and the scripts' types all take it from here."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic cannot read Python 3.11's own

from games.play.schemas import IsoTime, State

# `pass` is a keyword.
_WithPass = TypedDict("_WithPass", {"pass": NotRequired[str]})


class MemberState(_WithPass):
    id: int
    name: str
    face: str
    points: int | None
    rank: int | None
    done: int | None
    removed: NotRequired[bool]


class ResultState(TypedDict):
    member: int
    steps: int | None
    hints: int | None
    finished: bool | None
    reached: bool | None
    points: int | None
    ladder: list[str] | None
    wrong_tries: NotRequired[int]


class StumbleState(TypedDict):
    word: str
    is_answer: bool
    members: int


class LadderState(TypedDict):
    start: str
    target: str
    title: str


class AssignmentState(TypedDict):
    id: int
    title: str
    picture: str
    pace: Literal["host", "own"]
    due: IsoTime | None
    total: int
    begun: int
    open: bool
    ladders: list[LadderState]
    finished: list[int]


class RoundState(TypedDict):
    number: int
    place: int | None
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
    clues: list[str] | None
    stumbles: list[StumbleState] | None
    opening: State | None
    finished: int
    results: list[ResultState]


class RoomState(_WithPass):
    """A room as one viewer may see it."""

    type: Literal["room"]
    code: str
    language: str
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
    assignment: AssignmentState | None
    last_weeks_winners: list[MemberState] | None
    yesterday: list[ResultState] | None
