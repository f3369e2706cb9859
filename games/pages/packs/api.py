from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router, Status
from pydantic import BaseModel, Field

from games.pages.packs.schemas import PackGiven, PackState, new_contents, state_of
from games.play.api import NEW_GAMES
from games.play.new_games import ModeKey, mode_called
from games.play.pack_games import open_or_new, place_in, unsaved_game
from games.play.pack_progress import PuzzlesPlayed
from games.play.schemas import State
from games.play.states import state_for
from games.players.identity import current_player, ensure_player
from games.puzzles import own_packs
from games.puzzles.packs import listed_packs
from games.web.limits import AddressLimit
from games.web.refusals import BadRequest
from games.web.schemas import GET_ERRORS, POST_ERRORS, Body, Error
from games.words.languages import InLanguage, language_asked

router = Router()
NEW_PACKS = AddressLimit("new packs", per_minute=600, per_browser=300)
EDITS = AddressLimit("changes to packs", per_minute=3000, per_browser=300)

_ERRORS = {404: Error, 409: Error, **POST_ERRORS}


class NewPack(PackGiven, InLanguage):
    request_id: str = Field("", description="With the same one again, no second pack is made.")


class PackChange(PackGiven):
    version: int | None = None


class PuzzleWanted(Body):
    number: int = 1
    mode: ModeKey = "solo"
    afresh: bool = Field(False, description="Not an open game whose clues have since changed.")


class Packs(BaseModel):
    packs: list[PackState]


class Deleted(BaseModel):
    slug: str


_EMPTY, _NO_CHANGE, _FIRST = NewPack(), PackChange(), PuzzleWanted()


@router.get(
    "/packs", auth=None, response={200: Packs, **GET_ERRORS}, operation_id="games_pages_api_packs"
)
def packs(request: HttpRequest, language: str | None = None) -> Packs:
    """Every listed pack, with this player's progress."""
    played = PuzzlesPlayed.by(current_player(request))
    states = (state_of(pack, None, played) for pack in listed_packs(language_asked(language)))
    return Packs(packs=[state for state in states if state["puzzles"]])


@router.post("/packs", response={201: PackState, **POST_ERRORS})
def create_pack(request: HttpRequest, body: NewPack = _EMPTY) -> Status[PackState]:
    """Make a pack that only its link leads to."""
    NEW_PACKS.spend(request)
    own_packs.check_contents(contents := body.over(new_contents(body.word_language)))
    owner = ensure_player(request)
    return Status(201, state_of(own_packs.make_pack(owner, contents, body.request_id), owner))


@router.get("/packs/{slug}", auth=None, response={200: PackState, 404: Error, **GET_ERRORS})
def pack(request: HttpRequest, slug: str) -> PackState:
    """A pack, with this player's progress."""
    player = current_player(request)
    return state_of(own_packs.pack_for(player, slug), player)


@router.post("/packs/{slug}", response={200: PackState, **_ERRORS})
def change_pack(request: HttpRequest, slug: str, body: PackChange = _NO_CHANGE) -> PackState:
    """For its owner. `version` is the one that the change was made to."""
    EDITS.spend(request)
    old = own_packs.pack_to_edit(editor := current_player(request), slug)
    if body.version is None:
        raise BadRequest(_("version: Give the version that you have changed."))
    assert editor
    contents = body.over(own_packs.Contents.of(old))
    return state_of(own_packs.change_pack(editor, old, body.version, contents), editor)


@router.post("/packs/{slug}/play", response={200: State, **_ERRORS})
def play_pack(request: HttpRequest, slug: str, body: PuzzleWanted = _FIRST) -> State:
    """This player's game of one of its puzzles: the open one, or a new one."""
    NEW_GAMES.spend(request)
    place = place_in(own_packs.pack_for(viewer := current_player(request), slug), body.number)
    game = unsaved_game(place, mode_called(body.mode), viewer)
    return state_for(open_or_new(game, ensure_player(request), afresh=body.afresh), 1)


@router.post("/packs/{slug}/copy", response={201: PackState, **_ERRORS})
def copy_pack(request: HttpRequest, slug: str) -> Status[PackState]:
    """A copy of this player's own."""
    NEW_PACKS.spend(request)
    original = own_packs.pack_for(current_player(request), slug)
    owner = ensure_player(request)
    return Status(201, state_of(own_packs.copy_pack(owner, original), owner))


@router.post("/packs/{slug}/delete", response={200: Deleted, **_ERRORS})
def delete_pack(request: HttpRequest, slug: str) -> Deleted:
    """For its owner. Games of its puzzles go on."""
    doomed = own_packs.pack_to_edit(player := current_player(request), slug)
    assert player
    own_packs.delete_pack(player, doomed)
    return Deleted(slug=slug)
