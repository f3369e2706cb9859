from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from games.players.identity import ensure_player
from games.players.names import MAX_NAME_LENGTH
from games.web.schemas import Body

router = Router()

_NAME_RULE = f"Up to {MAX_NAME_LENGTH} characters once trimmed. A blank one changes nothing."


class Named(Body):
    name: Annotated[str | None, Field(description=_NAME_RULE)] = None


NO_NAME = Named()


@router.post("/me")
def me(request: HttpRequest, body: Named = NO_NAME) -> dict[str, str]:
    """This player's name, changed if one is given."""
    return {"name": str(ensure_player(request, body.name))}
