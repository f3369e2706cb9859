"""The state of a game. HTTP, the socket, OpenAPI and the scripts' types all take it from here."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict  # pydantic cannot read Python 3.11's own

from games.engine.bots import Strength
from games.engine.values import Status, Termination
from games.play.models import Seat
from solver.words import StepKind

SeatNumber = Annotated[int, Field(json_schema_extra={"enum": [1, 2]})]
IsoTime = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class SeatRating(TypedDict):
    value: int
    provisional: bool
    change: int | None


class PlayerState(TypedDict):
    seat: SeatNumber
    name: str
    face: str
    bot: Strength | None
    account: str | None
    rating: SeatRating | None
    presence: Seat.Presence | None
    moved_at: IsoTime | None
    hints_used: int
    undos: int
    score: int
    # What modes add:
    lives: NotRequired[int]
    starting_lives: NotRequired[int]
    steps: NotRequired[int]
    matched: NotRequired[int]
    ladder: NotRequired[list[str]]


class NoteState(TypedDict):
    code: str
    word: str


class MoveState(TypedDict):
    seat: SeatNumber
    word: str
    verdict: NotRequired[str]
    notes: NotRequired[list[NoteState]]
    why: NotRequired[str]


class HintState(TypedDict):
    kind: StepKind
    position: int
    clue: str | None
    word: str | None
    notes: NotRequired[list[NoteState]]
    note: NotRequired[str]


class UndoneState(TypedDict):
    seat: SeatNumber
    word: str


class OutcomeState(TypedDict):
    winner: SeatNumber | None
    reason: Termination


class State(TypedDict):
    """A game as one viewer may see it."""

    type: Literal["state"]
    id: str
    version: int
    mode: str
    language: str
    status: Status
    start: str | None
    target: str | None
    par: int | None
    everyday_par: int | None
    edge: SeatNumber | None
    against_par: bool
    public: bool
    rated: bool
    family: bool
    stretch: bool
    you: SeatNumber | None
    turn: SeatNumber | None
    players: list[PlayerState]
    ladder: list[str]
    moves: list[MoveState]
    hint_limit: int | None
    hint: HintState | None
    tie_offer: SeatNumber | None
    outcome: OutcomeState | None
    solution: list[str] | None
    rematch_offer: SeatNumber | None
    rematch: str | None
    clock: int | None
    deadline: IsoTime | None
    time_left: float | None
    ladder_is_secret: NotRequired[bool]
    # What modes add:
    dead_end: NotRequired[bool]
    undone: NotRequired[UndoneState]
    steps_left: NotRequired[int | None]
    shortcut: NotRequired[int | None]
    clue: NotRequired[str | None]
    clue_kind: NotRequired[StepKind | None]
