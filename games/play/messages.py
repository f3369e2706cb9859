"""Reading what a client sends on a game's socket."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from games.engine.commands import Abandon, AskHint, OfferTie, Play, Resign, Undo
from games.engine.refusals import Code, Refusal
from games.play.models import MAX_COMMAND_ID_LENGTH
from games.play.services import AnyCommand, Cancel, Rematch
from games.web.schemas import Body, complaint

MAX_MESSAGE_BYTES = 4 * 1024

_COMMANDS: dict[str, TypeAdapter[Any]] = {
    "move": TypeAdapter(Play),
    "undo": TypeAdapter(Undo),
    "hint": TypeAdapter(AskHint),
    "resign": TypeAdapter(Resign),
    "offer_tie": TypeAdapter(OfferTie),
    "abandon": TypeAdapter(Abandon),
    "cancel": TypeAdapter(Cancel),
    "rematch": TypeAdapter(Rematch),
}


class _Identified(Body):
    id: Annotated[str, Field(min_length=1, max_length=MAX_COMMAND_ID_LENGTH, pattern=r"^[^\x00]*$")]


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class Request:
    id: str
    command: AnyCommand


class Unreadable(Refusal):
    def __init__(self, message: str, command_id: str | None = None) -> None:
        super().__init__(Code.BAD_REQUEST, message)
        self.command_id = command_id


def parse(text: str | None) -> Ping | Request:
    """The request in a message, whose text is None if it was binary. Raises Unreadable."""
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        fields = None
    if text is None or not isinstance(fields, dict):
        raise Unreadable("A message must be a JSON object, sent as text.")
    kind = fields.get("type")
    if kind == "ping":
        return Ping()

    command_id = None
    try:
        command_id = _Identified.model_validate({"id": fields.get("id")}).id
        if not isinstance(kind, str) or kind not in _COMMANDS:
            raise Unreadable(f"type: Choose one of {', '.join(_COMMANDS)}, ping.", command_id)
        return Request(command_id, _COMMANDS[kind].validate_json(text, strict=True))
    except ValidationError as error:
        raise Unreadable(complaint(error.errors()), command_id) from None
