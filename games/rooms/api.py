from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router, Status
from pydantic import BaseModel

from games.play.new_games import mode_called
from games.play.schemas import State
from games.play.spoilers import check_may_set_puzzle
from games.play.states import state_for
from games.players.api import NO_NAME, Named
from games.players.identity import current_player, ensure_player
from games.players.models import Player
from games.puzzles.own_packs import make_pack, pack_for
from games.rooms import assignments, membership, passes, rounds
from games.rooms.bodies import (
    Ending,
    Joining,
    MemberChange,
    NewAssignment,
    NewDue,
    NewHost,
    NewRoom,
    NewRound,
    PuzzleWanted,
    RoomSettings,
    SeenResults,
)
from games.rooms.challenges import ensure_challenge, mark_seen
from games.rooms.missed_words import pack_from
from games.rooms.models import Room
from games.rooms.names import clean_name, clean_title
from games.rooms.reports import report_on
from games.rooms.schemas import RoomState
from games.rooms.selectors import find_room
from games.rooms.states import outsiders_state, read_state
from games.rooms.store import check_is_host
from games.web.limits import AddressLimit, Browser
from games.web.refusals import Forbidden, NotAllowed
from games.web.schemas import GET_ERRORS, POST_ERRORS, Error

router = Router()
NEW_ROOMS = AddressLimit("new rooms", per_minute=600, per_browser=120)
NEW_ROUNDS = AddressLimit("new rounds", per_minute=600, per_browser=120)

_ERRORS = {404: Error, 409: Error, **POST_ERRORS}
_ROOM = {200: RoomState, **_ERRORS}


class NewPackSlug(BaseModel):
    slug: str


ANY_ROOM, ANY_ROUND = NewRoom(), NewRound()
NO_PASS, FIRST_OPEN, ANY_ENDING, NEVER_DUE = Joining(), PuzzleWanted(), Ending(), NewDue()
SAME_SETTINGS, SAME_MEMBER = RoomSettings(), MemberChange()


@router.post("/rooms", response={201: RoomState, 409: Error, **POST_ERRORS})
def create_room(request: HttpRequest, body: NewRoom = ANY_ROOM) -> Status[RoomState]:
    """Make a room, and be its host."""
    NEW_ROOMS.spend(request)
    name, language = clean_name(body.name), body.word_language
    title = clean_title(body.title) or (_("Our daily table") if body.daily else _("Word ladders"))
    host = ensure_player(request)
    room = Room(title=title, host=host, daily=body.daily, family=body.family, language=language)
    membership.create_room(room, name if body.host_plays else None)
    return Status(201, read_state(room, host.pk))


@router.post("/games/{game_id}/challenge", response=_ROOM)
def challenge(request: HttpRequest, game_id: str, body: Named = NO_NAME) -> RoomState:
    """The room in which friends try to beat this finished Solo game, made if need be."""
    NEW_ROOMS.spend(request)
    name, player = clean_name(body.name), ensure_player(request)
    return read_state(ensure_challenge(game_id, player, name), player.pk)


@router.get(
    "/rooms/{code}", auth=None, response={200: RoomState, 404: Error, 429: Error, **GET_ERRORS}
)
def room_state(request: HttpRequest, code: str) -> RoomState:
    """The state, as this viewer may see it."""
    room, player = _find(request, code)
    return read_state(room, player.pk) if player else outsiders_state(room)


@router.post("/rooms/{code}/join", response=_ROOM)
def join_room(request: HttpRequest, code: str, body: Joining = NO_PASS) -> RoomState:
    """Become a member, which changes nothing for one who is. With a pass, become that member."""
    room, name = _find(request, code)[0], clean_name(body.name)
    if body.pass_code:
        member = passes.admitted_by(room.pk, name, body.pass_code)
        passes.move_here(member, player := ensure_player(request))
    elif body.new_member:
        passes.join_beside(room.pk, player := ensure_player(request), name)
    else:
        membership.join(room.pk, player := ensure_player(request), name)
    return read_state(room, player.pk)


@router.post("/rooms/{code}/leave", response=_ROOM)
def leave_room(request: HttpRequest, code: str) -> RoomState:
    """Refused to a host whose room has other members, unless it is daily or a challenge."""
    room, player = _find(request, code)
    return outsiders_state(membership.leave(room.pk, player) if player else room)


@router.post("/rooms/{code}/play", response={200: State, **_ERRORS})
def play_round(request: HttpRequest, code: str, body: PuzzleWanted = FIRST_OPEN) -> State:
    """This member's game in the round under way or in their homework, made if need be."""
    room, player = _find(request, code)
    if player is None:
        raise Forbidden(rounds.NOT_A_MEMBER)
    if body.assignment:
        assignments.check_is_current(room, body.assignment)
    return state_for(rounds.ensure_game(room, player, body.number), 1)


@router.post("/rooms/{code}/rounds", response={201: RoomState, **_ERRORS})
def start_round(request: HttpRequest, code: str, body: NewRound = ANY_ROUND) -> Status[RoomState]:
    """For the host. It ends the round before."""
    room, host = _find_as_host(request, code)
    NEW_ROUNDS.spend(request)
    if body.next:
        assignments.start_next(room.pk, host, body.clock, body.after)
    else:
        round_ = body.round_in(room)
        check_may_set_puzzle(host, *round_.pair)
        rounds.start_round(room.pk, host, round_)
    return Status(201, read_state(room, host.pk))


@router.post("/rooms/{code}/assign", response=_ROOM)
def assign(request: HttpRequest, code: str, body: NewAssignment) -> RoomState:
    """For the host: give the room a pack, as a live lesson or as homework."""
    room, host = _find_as_host(request, code)
    NEW_ROUNDS.spend(request)
    pack = pack_for(host, body.pack)
    if pack.stored and pack.stored.taken_down:
        raise NotAllowed(_("This pack has been taken down."))
    if pack.language != room.language:
        raise NotAllowed(
            _("This pack's words are not in the room's language. Make a room for them.")
        )
    assignment = assignments.assignment_of(pack, body.pace, mode_called(body.mode))
    assignments.assign(room.pk, host, assignment, body.due)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/due", response=_ROOM)
def change_due(request: HttpRequest, code: str, body: NewDue = NEVER_DUE) -> RoomState:
    """For the host: when the homework is due. If it has closed, that opens it again."""
    room, host = _find_as_host(request, code)
    assignments.change_due(room.pk, host, body.due)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/assignments/{id}/delete", response=_ROOM)
def delete_assignment(request: HttpRequest, code: str, id: int) -> RoomState:
    """For the host: delete it, with its results and wrong tries."""
    room, host = _find_as_host(request, code)
    assignments.delete(room.pk, host, id)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/assignments/{id}/pack", response={201: NewPackSlug, **_ERRORS})
def pack_of_missed_words(request: HttpRequest, code: str, id: int) -> Status[NewPackSlug]:
    """For the host: make a pack of the words that were missed."""
    room, host = _find_as_host(request, code)
    NEW_ROUNDS.spend(request)
    contents = pack_from(report_on(assignments.assignment_in(room, id)))
    return Status(
        201, NewPackSlug(slug=make_pack(host, contents, request_id=f"{id} {contents}").slug)
    )


@router.post("/rooms/{code}/afresh", response=_ROOM)
def start_afresh(request: HttpRequest, code: str) -> RoomState:
    """For the host. It ends the round, and everyone's points go back to nothing."""
    room, host = _find_as_host(request, code)
    rounds.start_afresh(room.pk, host)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/end", response=_ROOM)
def end_round(request: HttpRequest, code: str, body: Ending = ANY_ENDING) -> RoomState:
    """For the host: end the round or the homework. Games still open end with `timeout`."""
    room, host = _find_as_host(request, code)
    assignments.end(room.pk, host, body.homework)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/podium", response=_ROOM)
def show_podium(request: HttpRequest, code: str) -> RoomState:
    """For the host. It ends the round, and the podium shows until another starts."""
    room, host = _find_as_host(request, code)
    rounds.end_round(room.pk, host, podium=True)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/settings", response=_ROOM)
def change_settings(
    request: HttpRequest, code: str, body: RoomSettings = SAME_SETTINGS
) -> RoomState:
    """For the host."""
    room, host = _find_as_host(request, code)
    fields = body.model_dump(exclude={"title"}, exclude_none=True)
    if title := clean_title(body.title):
        fields["title"] = title
    membership.change_settings(room.pk, host, **fields)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/members/{id}", response=_ROOM)
def change_member(
    request: HttpRequest, code: str, id: int, body: MemberChange = SAME_MEMBER
) -> RoomState:
    """For the host: rename a member, remove them or let them back in."""
    room, host = _find_as_host(request, code)
    membership.change_member(room.pk, host, id, clean_name(body.name), body.removed)
    if body.new_pass:
        membership.renew_pass(room.pk, host, id)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/hand-over", response=_ROOM)
def hand_over(request: HttpRequest, code: str, body: NewHost) -> RoomState:
    """For the host: make a member the host in their place."""
    room, host = _find_as_host(request, code)
    membership.hand_over(room.pk, host, body.member)
    return read_state(room, host.pk)


@router.post("/rooms/{code}/close", response=_ROOM)
def close_room(request: HttpRequest, code: str) -> RoomState:
    """For the host: delete the room and all its results."""
    room, host = _find_as_host(request, code)
    membership.close(room.pk, host)
    return outsiders_state(room)


@router.post("/rooms/{code}/seen", response=_ROOM)
def results_seen(request: HttpRequest, code: str, body: SeenResults) -> RoomState:
    """For a challenge's maker: these members' results are no longer new on their home page."""
    room, host = _find_as_host(request, code)
    mark_seen(room.pk, host, body.members)
    return read_state(room, host.pk)


def _find(request: HttpRequest, code: str) -> tuple[Room, Player | None]:
    player = current_player(request)
    return find_room(code, player, Browser.of(request)), player


def _find_as_host(request: HttpRequest, code: str) -> tuple[Room, Player]:
    room, player = _find(request, code)
    return room, check_is_host(room, player)
