"""The websocket, against a real server. The rules themselves are tested with the engine."""

import json
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from solver import english
from tests.support.classic import begin_game, connected, puzzle
from tests.support.site import Socket
from tests.support.waiting import at_once


@pytest.fixture(scope="module")
def people(site):
    return site.visitor(), site.visitor(), site.visitor()


@pytest.fixture
def begin(people):
    """Begins a game, and gives the sockets of Player 1, Player 2 and a watcher."""

    def begin_(**fields):
        game = people[0].make_game(**puzzle(**fields))
        people[1].join(game)
        return connected(game, *people)

    return begin_


@pytest.fixture
def sockets(begin):
    with begin() as opened:
        yield opened


def code_of(result):
    assert result["ok"] is False
    assert result["message"]
    return result["code"]


def outcome_for_all(sockets):
    states = [socket.until(status="over") for socket in sockets]
    assert [state["turn"] for state in states] == [None] * len(sockets)
    assert all(state["outcome"] == states[0]["outcome"] for state in states)
    return states[0]["outcome"]


def test_each_viewer_gets_the_state_on_connecting(sockets, people):
    assert [socket.state["you"] for socket in sockets] == [1, 2, None]
    for socket, person in zip(sockets, people, strict=True):
        over_http = person.state(socket.state["id"])
        for field in ("type", "mode", "status", "start", "target", "par", "you", "turn", "ladder"):
            assert socket.state[field] == over_http[field]


def test_the_maker_hears_of_a_join_and_of_a_new_name(site):
    ada, bo = site.visitor(), site.visitor()
    game = ada.make_game(**puzzle())
    with connected(game, ada) as [socket]:
        assert code_of(socket.ask("move", after="cat", word="cot")) == "not_playing"
        bo.join(game, name="Bo")
        assert socket.until(status="playing")["players"][1]["name"] == "Bo"
        bo.post("/api/me", name="Zoë 🎲")
        assert socket.until(lambda state: state["players"][1]["name"] == "Zoë 🎲")["turn"] == 1


def test_a_watcher_who_joins_can_play_on_the_same_socket(people):
    ada, bo, _ = people
    game = ada.make_game(**puzzle(first="opponent"))
    bo.post("/api/me")
    with connected(game, bo) as [socket]:
        bo.join(game)
        socket.play("cat", "cot")
        assert socket.until(ladder=["cat", "cot"])["you"] == 1


def test_whoever_plays_the_target_wins(sockets):
    one, two, watcher = sockets
    versions = [watcher.state["version"]]

    for mover, ladder in ((one, ["cat", "cot"]), (two, ["cat", "cot", "dot"])):
        mover.play(*ladder[-2:])
        versions.append(watcher.until(ladder=ladder)["version"])
        assert watcher.state["turn"] == 3 - mover.state["you"]
        assert watcher.state["solution"] is None
    one.send(type="move", id="last", after=" DOT", word="Dog ")

    assert one.reply() == {"type": "result", "id": "last", "ok": True}
    assert outcome_for_all(sockets) == {"winner": 1, "reason": "reached_target"}
    assert watcher.state["ladder"] == ["cat", "cot", "dot", "dog"]
    assert len(watcher.state["solution"]) == 4
    assert versions[0] < versions[1] < versions[2] < watcher.state["version"]
    for kind in ("move", "hint", "resign", "offer_tie"):
        assert code_of(two.ask(kind, after="dog", word="dig")) == "not_playing"


def test_refusals_come_in_order_and_cost_nothing(sockets):
    one, two, watcher = sockets
    one.play("cat", "cot")

    for socket, after, word, code, message in [
        (watcher, "cat", "xxxx", "not_a_player", "You are watching this game."),
        (one, "cat", "xxxx", "not_your_turn", "It is not your turn."),
        (two, "cat", "xxxx", "stale", "The ladder has moved on to COT."),
        (
            two,
            "cot",
            "xxxx",
            "wrong_length",
            "XXXX has four letters. Play a word of three letters.",
        ),
        (two, "cot", "", "wrong_length", "Play a word of three letters."),
        (two, "cot", "xxx", "not_one_letter", "XXX changes three letters of COT."),
        (two, "cot", "dog", "not_one_letter", "DOG changes two letters of COT."),
        (two, "cot", "cot", "not_one_letter", "COT changes no letters of COT."),
        (two, "cot", "cxt", "not_a_word", "CXT is not in the word list."),
        (two, "cot", "co\0", "not_a_word", "CO? is not in the word list."),
        (two, "cot", "cat", "already_used", "CAT is already on the ladder."),
    ]:
        result = socket.ask("move", after=after, word=word)
        assert (code_of(result), result["message"]) == (code, message)

    two.play("cot", "dot")
    assert watcher.until(ladder=["cat", "cot", "dot"])["turn"] == 1


def test_a_watcher_can_do_nothing(sockets):
    for kind in ("move", "undo", "hint", "resign", "offer_tie", "abandon"):
        assert code_of(sockets[2].ask(kind, after="cat", word="cot")) == "not_a_player"


def test_a_hint_gives_the_position_then_the_word_to_its_asker_alone(sockets):
    one, two, watcher = sockets
    assert code_of(two.ask("hint")) == "not_your_turn"
    assert code_of(one.ask("hint", after="cot")) == "stale"

    first = {"kind": "change", "position": 1, "clue": english().language.clues["cot"], "word": None}
    assert one.ask("hint")["hint"] == first
    assert one.until(lambda state: state["hint"])["hint"] == first
    for _ in range(2):
        assert one.ask("hint", after="cat")["hint"] == first | {"word": "cot"}

    version = one.until(hint=first | {"word": "cot"})["version"]
    for other in (two, watcher):
        state = other.until(lambda state: state["version"] >= version)
        assert [player["hints_used"] for player in state["players"]] == [1, 0]
        assert "cot" not in json.dumps({**state, "id": None})
    one.play("cat", "cot")
    assert one.until(turn=2)["hint"] is None


def test_a_player_may_resign_out_of_turn(sockets):
    assert sockets[1].ask("resign")["ok"]

    assert outcome_for_all(sockets) == {"winner": 1, "reason": "resigned"}


def test_an_id_that_succeeded_gets_its_first_result_before_any_other_check(sockets, people):
    one, two, _ = sockets
    hint = one.ask("hint", id="h")
    assert one.ask("hint", id="h") == hint
    moved = one.ask("move", id="m" * 64, after="cat", word="cot")
    assert moved["ok"]
    assert two.ask("move", id="m" * 64, after="cot", word="dot")["ok"]

    assert one.ask("move", id="m" * 64, after="dot", word="dog") == moved
    assert one.ask("resign", id="h") == hint
    state = people[0].state(one.state["id"])
    assert (state["status"], state["ladder"]) == ("playing", ["cat", "cot", "dot"])
    one.play("dot", "dog")
    assert one.ask("move", id="m" * 64, after="cat", word="cot") == moved


def test_refusals_are_not_remembered(sockets):
    assert code_of(sockets[0].ask("move", id="a", after="cat", word="cxt")) == "not_a_word"
    assert sockets[0].ask("move", id="a", after="cat", word="cot")["ok"]


def test_of_moves_at_the_same_instant_exactly_one_stands(site):
    game, ada, _ = begin_game(site)
    words = ["cot", "bat", "cab", "hat"]
    with connected(game, *[ada] * len(words)) as tabs:
        moves = zip(tabs, words, strict=True)
        results = at_once(*(partial(tab.ask, "move", after="cat", word=w) for tab, w in moves))

        [stood] = [word for word, result in zip(words, results, strict=True) if result["ok"]]
        assert [tab.until(turn=2)["ladder"] for tab in tabs] == [["cat", stood]] * len(words)


def test_the_same_move_from_two_tabs_at_once_counts_once(site):
    game, ada, _ = begin_game(site)
    with connected(game, ada, ada) as tabs:
        results = at_once(*(partial(t.ask, "move", id="a", after="cat", word="cot") for t in tabs))

    assert results == [{"type": "result", "id": "a", "ok": True}] * 2
    assert ada.state(game)["ladder"] == ["cat", "cot"]


UNREADABLE = {
    None: [
        *("", "{", "null", "[]", "7", '"move"', "{}", "[" * 4000, b'{"type": "ping"}', b"\xff"),
        *('{"type": "resign"}', '{"type": "resign", "id": 7}', '{"type": "resign", "id": []}'),
        *('{"type": "resign", "id": "\\u0000"}', '{"type": "resign", "id": "\\ud800"}'),
        json.dumps({"type": "resign", "id": "a" * 65}),
    ],
    "a": [
        json.dumps({"id": "a", **fields})
        for fields in (
            {},
            {"type": "dance"},
            {"type": ["move"]},
            {"type": "move", "word": "cot"},
            {"type": "move", "after": "cat"},
            {"type": "move", "after": "cat", "word": 7},
            {"type": "move", "after": None, "word": "cot"},
            {"type": "move", "after": "cat", "word": list("cot")},
            {"type": "hint", "after": 7},
        )
    ],
}


@pytest.mark.parametrize("command_id", UNREADABLE)
def test_an_unreadable_message_is_a_bad_request_and_the_socket_stays_open(sockets, command_id):
    one, two, _ = sockets
    for message in UNREADABLE[command_id]:
        one.connection.send(message)
        result = one.reply()
        assert (code_of(result), result["id"]) == ("bad_request", command_id), message

    one.send(type="ping")
    assert one.reply() == {"type": "pong"}
    assert one.ask("move", after="cat", word="cot", unknown_field=1)["ok"]
    assert two.until(turn=2)["ladder"] == ["cat", "cot"]


def test_a_lone_surrogate_is_refused_under_its_own_id(sockets):
    result = sockets[0].ask("move", id="a", after="cat", word="co\ud800")

    assert code_of(result) in ("bad_request", "not_a_word")
    assert result["id"] == "a"


@pytest.mark.parametrize(
    "message",
    ["x" * 4097, "é" * 2049, b"x" * 4097, ["x" * 3000] * 2, "x" * 500_000],
    ids=["text", "wide letters", "binary", "fragments", "huge"],
)
def test_a_message_over_4_kb_closes_that_socket_alone(sockets, message):
    one, two, _ = sockets
    two.connection.send('{"type": "ping"}'.ljust(4096))
    assert two.reply() == {"type": "pong"}

    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012 (it may close mid-send)
        two.connection.send(message)
        two.reply()

    # Daphne stops an oversized frame, and the consumer a message that is sent in small ones.
    assert closed.value.rcvd.code == 1009
    one.play("cat", "cot")


def test_leaving_while_answers_are_on_their_way_is_no_fault(site, people):
    game = people[0].make_game(**puzzle())
    for _ in range(10):
        with people[0].socket(game) as socket:
            socket.send(type="hint", id="a")

    with connected(game, people[0]) as [socket]:
        assert code_of(socket.ask("hint")) == "not_playing"
    assert "closed protocol" not in site.log.read_text()


def test_a_handshake_from_another_site_is_refused(site, people):
    game = people[0].make_game(**puzzle())
    for origin in (
        "http://elsewhere.example",
        f"http://127.0.0.1:{site.port + 1}",
        "http://127.0.0.1",
        f"http://127.0.0.1.elsewhere.example:{site.port}",
        "null",
        None,
    ):
        with pytest.raises(InvalidStatus) as refused:
            Socket(f"ws://127.0.0.1:{site.port}/ws/games/{game}", origin, "")
        assert refused.value.response.status_code == 403


@pytest.mark.parametrize("game", ["a" * 16, "", "1", "%00" * 16, "%ff", "a/b", "a%0Ab"])
def test_an_unknown_or_malformed_id_closes_with_4404(people, game):
    with people[0].socket(game) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.receive()

    assert closed.value.rcvd.code == 4404


@pytest.mark.parametrize("cookies", ["", "sessionid=" + "x" * 32, 'sessionid="; ;=; é'])
def test_a_missing_or_stale_cookie_makes_a_watcher(site, people, cookies):
    game = people[0].make_game(**puzzle())

    with Socket(f"ws://127.0.0.1:{site.port}/ws/games/{game}", site.url, cookies) as socket:
        assert socket.until()["you"] is None
