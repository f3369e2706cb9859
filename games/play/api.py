from django.http import HttpRequest
from ninja import Router, Status

from games.play import services, spoilers
from games.play.continuations import ensure_continuation
from games.play.loaded_game import LoadedGame
from games.play.new_games import NewGame, make_game
from games.play.schemas import State
from games.play.states import state_for
from games.players.api import NO_NAME, Named
from games.players.identity import current_player, ensure_player
from games.players.locks import locked_player
from games.web.limits import AddressLimit
from games.web.schemas import GET_ERRORS, POST_ERRORS, Error

router = Router()
NEW_GAMES = AddressLimit("new games", per_minute=3000, per_browser=120)
ANY_GAME = NewGame()


@router.post("/games", response={201: State, **POST_ERRORS})
def create_game(request: HttpRequest, body: NewGame = ANY_GAME) -> Status[State]:
    """Make a game and take a seat in it."""
    NEW_GAMES.spend(request)
    puzzle = body.puzzle()
    maker = ensure_player(request, body.name)
    loaded = make_game(maker, body, puzzle)
    return Status(201, state_for(loaded, loaded.seat_of(maker.pk)))


@router.get(
    "/games/{game_id}", auth=None, response={200: State, 403: Error, 404: Error, **GET_ERRORS}
)
def game(request: HttpRequest, game_id: str) -> State:
    """The state, as this viewer may see it."""
    loaded = LoadedGame.read(game_id)
    return state_for(loaded, spoilers.admit_viewer(loaded, current_player(request)))


@router.post("/games/{game_id}/join", response={200: State, 404: Error, 409: Error, **POST_ERRORS})
def join_game(request: HttpRequest, game_id: str, body: Named = NO_NAME) -> State:
    """Take the free seat."""
    player = ensure_player(request, body.name)
    with locked_player(player):
        loaded = services.join_game(game_id, player)
    return state_for(loaded, loaded.seat_of(player.pk))


@router.post("/games/{game_id}/finish", response={200: State, 404: Error, **POST_ERRORS})
def finish_ladder(request: HttpRequest, game_id: str) -> State:
    """The Solo game in which this player goes on with their ladder from a Race, made if need be."""
    NEW_GAMES.spend(request)
    return state_for(ensure_continuation(game_id, ensure_player(request)), 1)
