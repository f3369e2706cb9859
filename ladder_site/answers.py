"""The shapes of the API's answers. They only describe: Schemathesis holds the routes to them."""

import datetime as dt
from typing import Any, Literal

from pydantic import BaseModel

from games.engine.bots import Strength
from games.engine.refusals import Code
from games.engine.values import Status, Termination
from games.play.models import Seat

SeatNumber = Literal[1, 2]


class Error(BaseModel):
    """A refusal. Its message is fit to show a player."""

    code: Code
    message: str


class Me(BaseModel):
    name: str


class Thanks(BaseModel):
    message: str


class Solution(BaseModel):
    ladder: list[str] | None
    steps: int | None


class Daily(BaseModel):
    date: dt.date
    number: int
    title: str
    start: str
    target: str
    par: int
    everyday_par: int | None
    next_at: dt.datetime


class Player(BaseModel):
    seat: SeatNumber
    name: str
    bot: Strength | None
    account: str | None
    rating: dict[str, Any] | None
    presence: Seat.Presence | None
    hints_used: int
    score: int


class Move(BaseModel):
    seat: SeatNumber
    word: str


class Hint(BaseModel):
    position: int
    word: str | None


class Outcome(BaseModel):
    winner: SeatNumber | None
    reason: Termination


class State(BaseModel):
    """A game as one viewer may see it. Each mode adds fields of its own."""

    type: Literal["state"]
    id: str
    version: int
    mode: str
    status: Status
    start: str | None
    target: str | None
    par: int | None
    everyday_par: int | None
    against_par: bool
    public: bool
    rated: bool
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
    deadline: dt.datetime | None
    time_left: float | None
