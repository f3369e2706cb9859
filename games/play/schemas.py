"""The state of a game. HTTP, the socket, OpenAPI and the scripts' types all take it from here."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict  # pydantic cannot read Python 3.11's own

from games.engine.bots import Strength
from games.engine.values import Status, Termination
from games.play.models import Seat

SeatNumber = Annotated[int, Field(json_schema_extra={"enum": [1, 2]})]
IsoTime = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class SeatRating(TypedDict):
    value: int
    provisional: bool
    change: int | None


class Player(TypedDict):
    seat: SeatNumber
    name: str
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


class Move(TypedDict):
    seat: SeatNumber
    word: str
    verdict: NotRequired[str]
    why: NotRequired[str]


class Hint(TypedDict):
    position: int
    clue: str | None
    word: str | None
    note: NotRequired[str]


class Undone(TypedDict):
    seat: SeatNumber
    word: str


class Outcome(TypedDict):
    winner: SeatNumber | None
    reason: Termination


class State(TypedDict):
    """A game as one viewer may see it."""

    type: Literal["state"]
    id: str
    version: int
    mode: str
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
    you: SeatNumber | None
    turn: SeatNumber | None
    players: list[Player]
    ladder: list[str]
    moves: list[Move]
    hint_limit: int | None
    hint: Hint | None
    tie_offer: SeatNumber | None
    outcome: Outcome | None
    solution: list[str] | None
    rematch_offer: SeatNumber | None
    rematch: str | None
    clock: int | None
    deadline: IsoTime | None
    time_left: float | None
    ladder_is_secret: NotRequired[bool]
    # What modes add:
    dead_end: NotRequired[bool]
    undone: NotRequired[Undone]
    steps_left: NotRequired[int | None]
    shortcut: NotRequired[int | None]
    clue: NotRequired[str | None]
