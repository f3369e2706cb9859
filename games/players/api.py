from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from games.players.faces import Face
from games.players.identity import ensure_player
from games.players.names import MAX_NAME_LENGTH
from games.web.schemas import POST_ERRORS, Body

router = Router()

_NAME_RULE = f"Up to {MAX_NAME_LENGTH} characters once trimmed. An empty one changes nothing."


class Named(Body):
    name: Annotated[str | None, Field(description=_NAME_RULE)] = None


class NameAndFace(Named):
    face: Face | None = None


class Me(BaseModel):
    name: str


NO_NAME = Named()
_NO_CHANGE = NameAndFace()


@router.post("/me", response={200: Me, **POST_ERRORS})
def me(request: HttpRequest, body: NameAndFace = _NO_CHANGE) -> Me:
    """This player's name. It and their face are each changed if one is given."""
    return Me(name=str(ensure_player(request, body.name, body.face)))
