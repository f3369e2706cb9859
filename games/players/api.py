from django.http import HttpRequest
from ninja import Router

from games.players.identity import ensure_player
from games.web.bodies import Body

router = Router()


class Named(Body):
    name: str | None = None


NO_NAME = Named()


@router.post("/me")
def me(request: HttpRequest, body: Named = NO_NAME) -> dict[str, str]:
    """This player's name, changed if one is given."""
    return {"name": str(ensure_player(request, body.name))}
