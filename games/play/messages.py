"""Reading what a client sends on a game's socket."""

from dataclasses import dataclass
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from games.engine.commands import Abandon, AskHint, DeclineTie, OfferTie, Play, Resign, Undo
from games.play.models import MAX_COMMAND_ID_LENGTH
from games.play.services import AnyCommand, Cancel, Rematch
from games.web.refusals import BadRequest, choose_one_of
from games.web.schemas import Body, complaint


@dataclass(frozen=True)
class Look:
    """Changes nothing. On a room's socket it brings the game's state, as any command does."""


_COMMANDS: dict[str, TypeAdapter[Any]] = {
    "move": TypeAdapter(Play),
    "undo": TypeAdapter(Undo),
    "hint": TypeAdapter(AskHint),
    "resign": TypeAdapter(Resign),
    "offer_tie": TypeAdapter(OfferTie),
    "decline_tie": TypeAdapter(DeclineTie),
    "abandon": TypeAdapter(Abandon),
    "cancel": TypeAdapter(Cancel),
    "rematch": TypeAdapter(Rematch),
    "look": TypeAdapter(Look),
}


class _Identified(Body):
    id: Annotated[str, Field(min_length=1, max_length=MAX_COMMAND_ID_LENGTH, pattern=r"^[^\x00]*$")]


class _InRound(Body):
    round: Annotated[int, Field(ge=1, lt=2**31)] | None = None


@dataclass(frozen=True)
class Request:
    id: str
    command: AnyCommand | Look
    round: int | None = None
    """On a room's socket, the number of the round that it is for."""


class Unreadable(BadRequest):
    def __init__(self, message: str, command_id: str | None = None) -> None:
        super().__init__(message)
        self.command_id = command_id


def parse(content: object) -> Request:
    """The request in a decoded message. Raises Unreadable."""
    if not isinstance(content, dict):
        raise Unreadable(_("A message must be a JSON object, sent as text."))
    kind, command_id = content.get("type"), None
    try:
        command_id = _Identified.model_validate({"id": content.get("id")}).id
        if not isinstance(kind, str) or kind not in _COMMANDS:
            raise Unreadable(choose_one_of("type", [*_COMMANDS, "ping"]), command_id)
        round_ = _InRound.model_validate(content).round if "round" in content else None
        command = _COMMANDS[kind].validate_python(content)
        _COMMANDS[kind].dump_json(command)  # Python's JSON lets lone surrogates through
    except ValidationError as error:
        raise Unreadable(complaint(error.errors()), command_id) from None
    except PydanticSerializationError:
        raise Unreadable(_("A message cannot hold half of a character."), command_id) from None
    return Request(command_id, command, round_)
