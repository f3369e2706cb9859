"""What Schemathesis found untrue in the schema, and the states that HTTP alone cannot reach."""

import json

import pytest
from pydantic import TypeAdapter

from games.engine.commands import AskHint, Resign
from games.engine.modes import MODES
from games.play.schemas import State
from games.rooms.models import Room
from games.rooms.schemas import RoomState
from games.rooms.states import read_state
from tests.rooms.support import Person, joined
from tests.support.stored_games import command, guest, open_game, play, post, state


@pytest.fixture
def schema(client):
    return client.get("/api/openapi.json").json()


def test_only_a_post_asks_for_the_token_and_as_a_header(schema):
    [token] = schema["components"]["securitySchemes"].values()

    assert (token["in"], token["name"]) == ("header", "X-CSRFToken")
    for operations in schema["paths"].values():
        for method, operation in operations.items():
            assert ("security" in operation) == (method == "post")


def test_every_route_lists_the_refusal_that_it_gives_to_nonsense(schema, client, db):
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            # A route that takes nothing can still be sent too much.
            takes_input = operation["parameters"] or "requestBody" in operation
            body = "[]" if takes_input else "x" * 300_000
            answer = client.generic(method, f"{path}?date=x&language=x", body, "application/json")
            listed = operation["responses"][str(answer.status_code)]["content"]["application/json"]
            assert listed["schema"]["$ref"].endswith("/Error"), path


def test_a_new_game_lists_its_modes_and_takes_a_null_for_every_field(schema, client, db):
    fields = schema["components"]["schemas"]["NewGame"]["properties"]

    assert fields["mode"]["anyOf"][0]["enum"] == list(MODES)
    assert all({"type": "null"} in field["anyOf"] for field in fields.values())
    assert post(client, "/api/games", **dict.fromkeys(fields)).status_code == 201


@pytest.mark.parametrize("mode", MODES)
def test_a_game_keeps_to_its_shape_from_first_move_to_last(db, mode):
    game = open_game(mode, players={seat: guest() for seat in MODES[mode].seats})
    command(game, 1, AskHint())
    states = [state(game)]
    play(game, "cord", seat=1)
    command(game, 1, Resign())

    for shown in [*states, state(game), state(game, None)]:
        assert TypeAdapter(State).validate_json(json.dumps(shown), strict=True) == shown


@pytest.mark.parametrize("daily", [False, True])
def test_a_room_keeps_to_its_shape_for_every_viewer(db, daily):
    """As the socket sends it, which is not through the API's own check."""
    host = Person("Host").make(daily=daily)
    ada, bo, cy = joined(host, "Ada", "Bo", "Cy")
    if not daily:
        host.start(clock=600)
    ada.begin().give_up()
    host.change(cy, removed=True)
    host.do("settings", hide_scores=True)

    for person in (host, ada, bo, cy):
        shown = read_state(Room.objects.get(), person.player.pk)
        assert TypeAdapter(RoomState).validate_json(json.dumps(shown), strict=True) == shown
