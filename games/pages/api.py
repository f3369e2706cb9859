from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel

from games.play.spoilers import check_may_see_ladder, check_may_solve
from games.players.identity import current_player
from games.web.limits import AddressLimit
from games.web.refusals import BadRequest
from games.web.schemas import GET_ERRORS, Error
from games.words.languages import language_asked
from games.words.wordlist import site_words
from solver.shortest import plainest_ladder

router = Router()
SOLVES = AddressLimit("solves", per_minute=1200, per_browser=300)


class Solution(BaseModel):
    ladder: list[str] | None
    steps: int | None


@router.get(
    "/solve",
    auth=None,
    response={200: Solution, 403: Error, 429: Error, **GET_ERRORS},
    operation_id="games_pages_solving_solve",  # generated clients name their method after it
)
def solve(
    request: HttpRequest,
    start: str,
    target: str,
    stretch: bool = False,
    language: str | None = None,
) -> Solution:
    """A shortest ladder, in the plainest words."""
    if not (start.strip() and target.strip()):
        raise BadRequest(_("Give both a start and a target."))
    SOLVES.spend(request)
    check_may_solve(player := current_player(request))
    language = language_asked(language)
    ladder = plainest_ladder(start, target, site_words(language).with_stretch(stretch))
    check_may_see_ladder(player, ladder or [], language)
    return Solution(ladder=ladder, steps=len(ladder) - 1 if ladder else None)
