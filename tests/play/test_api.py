"""Making, joining and reading games over HTTP, against a real server."""

import json
from functools import partial

import pytest

from solver import english, find_word_ladder
from tests.support.classic import begin_game, connected, puzzle
from tests.support.waiting import at_once

KB = 1024


@pytest.fixture(scope="module")
def visitor(site):
    return site.visitor()


def refusal(response):
    """The status and code of an error, which has to have the documented shape."""
    assert response.headers["Content-Type"].startswith("application/json")
    assert response.json().keys() == {"code", "message"}
    assert response.json()["message"].endswith(".")
    return response.status_code, response.json()["code"]


def test_a_new_game_waits_with_its_maker_in_seat_one(site):
    response = site.visitor().post("/api/games", **puzzle(" CAT ", "Dog", name="Ada"))

    assert response.status_code == 201
    state = response.json()
    expected = {
        **{"type": "state", "mode": "classic", "status": "waiting", "you": 1, "turn": None},
        **{"start": "cat", "target": "dog", "par": 3, "ladder": ["cat"]},
        **{"outcome": None, "tie_offer": None, "hint": None, "solution": None},
    }
    assert {field: state[field] for field in expected} == expected
    assert [(p["seat"], p["name"], p["hints_used"]) for p in state["players"]] == [(1, "Ada", 0)]
    assert len(state["id"]) >= 16


@pytest.mark.parametrize("body", [b"", b"{}", b'{"mode": null, "shoe size": 9}'])
def test_every_field_is_optional(visitor, body):
    response = visitor.post_bytes("/api/games", body)

    assert response.status_code == 201
    assert (response.json()["mode"], len(response.json()["start"])) == ("classic", 4)


@pytest.mark.parametrize(("length", "pars"), [(3, range(3, 7)), (5, range(4, 8)), (6, range(4, 8))])
def test_a_picked_puzzle_has_the_length_asked_for(visitor, length, pars):
    state = visitor.post("/api/games", mode="classic", length=length).json()

    assert len(state["start"]) == length
    assert state["par"] in pars
    assert state["par"] == len(find_word_ladder(state["start"], state["target"])) - 1
    assert {state["start"], state["target"]} <= set(english().everyday)


def test_first_says_who_takes_seat_one(visitor):
    def seat(first):
        return visitor.post("/api/games", **puzzle(first=first)).json()["you"]

    assert (seat("me"), seat("opponent")) == (1, 2)
    drawn = seat("random")
    assert any(seat("random") != drawn for _ in range(40))


@pytest.mark.parametrize(
    ("start", "target", "code", "named"),
    [
        ("cat", "warm", "wrong_length", "WARM"),
        ("cxt", "dog", "not_a_word", "CXT"),
        ("cat", "dxg", "not_a_word", "DXG"),
        ("ca\0", "dog", "not_a_word", "CA?"),
        ("🎲🎲🎲", "dog", "not_a_word", "🎲🎲🎲"),
        ("a" * 5000, "b" * 5000, "not_a_word", "A…"),
        ("cat", "CAT ", "same_word", "different"),
        ("opera", "sugar", "no_ladder", "OPERA"),
        ("cat", None, "bad_request", "both"),
        (None, "dog", "bad_request", "both"),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_an_invalid_puzzle_is_refused_with_the_reason(visitor, start, target, code, named):
    response = visitor.post("/api/games", **puzzle(start, target))

    assert refusal(response) == (400, code)
    assert named in response.json()["message"]


@pytest.mark.parametrize(
    ("field", "values"),
    {
        "mode": ["chess", "", 1, ["classic"]],
        "start": [1, True, ["cat"], {}],
        "target": [1.5, []],
        "length": [2, 7, -4, "4", 4.5, True, 10**30],
        "name": [7, ["Ada"]],
        "first": ["you", 1, {}],
        "hints": [-1, 10, "3", False, 1e308],
        "bot": ["genius", 1, []],
        "clock": [4, 3601, "30", True],
    }.items(),
)
def test_a_wrong_value_is_refused_by_its_fields_name(visitor, field, values):
    for value in values:
        response = visitor.post("/api/games", **puzzle() | {field: value})

        assert refusal(response) == (400, "bad_request"), value
        assert field in response.json()["message"].lower()


@pytest.mark.parametrize(
    "body",
    [
        *(b"{", b" ", b"null", b"[]", b"3", b'"cat"', b"name=Ada", b"\xff\xfe", b"{}\0"),
        *(b'{"name": "\\ud800"}', b'{"name": "a\\u0000"}', b'{"name": NaN}', b"[" * 9000),
    ],
    ids=lambda body: ascii(body[:24]),
)
def test_an_unreadable_body_is_a_bad_request(visitor, body):
    game = visitor.make_game(**puzzle())
    for path in ("/api/me", "/api/games", f"/api/games/{game}/join"):
        assert refusal(visitor.post_bytes(path, body)) == (400, "bad_request")


@pytest.mark.parametrize(
    "kind",
    [
        "application/json; charset=bogus",
        "application/json; a*=bogus''%41",
        "application/x-www-form-urlencoded",
        "application/x-www-form-urlencoded; charset=latin-1",
        "multipart/form-data",
        "multipart/form-data; boundary=x",
    ],
)
def test_a_body_is_json_whatever_it_is_labelled(visitor, kind):
    post = partial(visitor.post_bytes, "/api/me", **{"Content-Type": kind})

    assert post('{"name": "Zoë"}'.encode()).json() == {"name": "Zoë"}
    assert refusal(post(b"--x")) == (400, "bad_request")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_be_16_kb_and_no_more(visitor, chunked):
    def post(size):
        body = json.dumps(puzzle()).encode().ljust(size)
        return visitor.post_bytes("/api/games", iter([body[:99], body[99:]]) if chunked else body)

    assert post(16 * KB).status_code == 201
    for size in (16 * KB + 1, 3 * KB * KB, 8 * KB * KB):
        response = post(size)
        assert refusal(response) == (413, "too_large")
        assert "16 KB" in response.json()["message"]
    assert post(100).status_code == 201


def test_a_post_needs_the_csrf_token_and_this_sites_origin(site, visitor):
    assert refusal(visitor.http.post("/api/games", json=puzzle())) == (403, "forbidden")
    for headers in (
        {"X-CSRFToken": "x" * 32},
        {"Origin": "http://elsewhere.example"},
        {"Origin": f"http://127.0.0.1:{site.port + 1}"},
        {"Origin": "null"},
    ):
        assert refusal(visitor.post_bytes("/api/games", b"{}", **headers)) == (403, "forbidden")
    assert visitor.post_bytes("/api/me", b"{}", Origin=site.url).status_code == 200


def test_djangos_own_errors_are_json_too(visitor):
    assert refusal(visitor.get("/api/nothing")) == (404, "not_found")
    assert refusal(visitor.get("/api/games")) == (405, "bad_request")
    elsewhere = visitor.http.get("/api/daily", headers={"Host": "elsewhere.example"})
    assert refusal(elsewhere) == (400, "bad_request")


@pytest.mark.parametrize("game", ["a" * 16, "1", "%00" * 16, "%ff", "é" * 16, "a" * 3000], ids=len)
def test_an_unknown_or_malformed_id_is_not_found(visitor, game):
    assert refusal(visitor.get(f"/api/games/{game}")) == (404, "not_found")
    assert refusal(visitor.post(f"/api/games/{game}/join")) == (404, "not_found")
    assert visitor.get(f"/games/{game}").status_code == 404
    assert visitor.get(f"/games/{game}/qr.svg").status_code == 404


def test_joining_begins_the_game(site):
    ada, bo = site.visitor(), site.visitor()
    game = ada.make_game(**puzzle(name="Ada", first="opponent"))
    waiting = ada.state(game)

    state = bo.post(f"/api/games/{game}/join", name="Bo").json()

    assert (state["status"], state["you"], state["turn"]) == ("playing", 1, 1)
    assert [(p["seat"], p["name"]) for p in state["players"]] == [(1, "Bo"), (2, "Ada")]
    assert state["version"] > waiting["version"]
    assert [viewer.state(game)["you"] for viewer in (ada, bo, site.visitor())] == [2, 1, None]


def test_joining_again_changes_nothing(site):
    ada, bo = site.visitor(), site.visitor()
    game = ada.make_game(**puzzle())

    ada.join(game)
    assert ada.state(game)["status"] == "waiting"
    bo.join(game)
    before = bo.state(game)
    assert bo.post(f"/api/games/{game}/join").json() == before


def test_a_third_player_finds_the_game_full(site, visitor):
    game, _, _ = begin_game(site)

    assert refusal(visitor.post(f"/api/games/{game}/join")) == (409, "game_full")


def test_of_several_who_join_at_once_one_is_seated(site, visitor):
    rivals = [site.visitor() for _ in range(4)]
    game = visitor.make_game(**puzzle())

    answers = at_once(*(partial(rival.post, f"/api/games/{game}/join") for rival in rivals))

    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert [rival.state(game)["you"] == 2 for rival in rivals] == [a.is_success for a in answers]


def test_a_cancelled_invitation_cannot_be_joined(site, visitor):
    game = visitor.make_game(**puzzle())
    with connected(game, visitor) as [socket]:
        assert socket.ask("resign")["ok"]

    assert refusal(site.visitor().post(f"/api/games/{game}/join")) == (409, "not_playing")
    assert visitor.state(game)["outcome"] == {"winner": None, "reason": "cancelled"}


def test_a_link_preview_makes_no_player_and_takes_no_seat(site, visitor):
    game = visitor.make_game(**puzzle())
    players = site.sql("SELECT count(*) FROM players_player")
    preview = site.visitor()

    for path in ("/", "/daily", f"/games/{game}", f"/games/{game}/qr.svg", f"/api/games/{game}"):
        assert preview.get(path).status_code == 200
    assert preview.get(f"/api/games/{game}/join").status_code == 405
    with connected(game, preview) as [socket]:
        assert (socket.state["status"], socket.state["you"]) == ("waiting", None)

    assert list(preview.http.cookies) == ["csrftoken"]
    assert site.sql("SELECT count(*) FROM players_player") == players
