from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel

from games.play.api import NEW_GAMES
from games.play.loaded_game import LoadedGame
from games.play.schemas import State
from games.play.states import state_for
from games.players.identity import current_player, ensure_player
from games.practice.selectors import Progress
from games.practice.services import ensure_practice_game
from games.web.schemas import GET_ERRORS, POST_ERRORS
from games.words.languages import InLanguage, language_asked

router = Router()


class Wanted(InLanguage):
    """`retry` asks for a miss that is due, even straight after another."""

    retry: bool = False


class Practice(BaseModel):
    rating: int
    level: int
    played: int
    at_par: int
    flawless: int
    history: list[int]
    to_retry: int


WHATEVER_IS_NEXT = Wanted()


@router.get("/practice", auth=None, response={200: Practice, **GET_ERRORS})
def practice(request: HttpRequest, language: str | None = None) -> Practice:
    """This player's level and record."""
    progress = Progress(current_player(request), language_asked(language))
    return Practice(
        rating=progress.estimate.rating,
        level=progress.level,
        history=progress.history,
        to_retry=progress.misses.count(),
        **progress.counts,
    )


@router.post("/practice", response={200: State, **POST_ERRORS})
def next_game(request: HttpRequest, body: Wanted = WHATEVER_IS_NEXT) -> State:
    """This player's unfinished practice game, or a new one that suits their rating."""
    NEW_GAMES.spend(request)
    language = body.word_language  # first, so that a bad request makes no guest
    own = ensure_practice_game(ensure_player(request), language, wants_retry=body.retry)
    return state_for(LoadedGame.read(own.game_id), 1)
