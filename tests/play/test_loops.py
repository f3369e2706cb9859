"""What a running server does by itself."""

import json
from datetime import timedelta
from itertools import pairwise

from tests.support.classic import wander
from tests.support.waiting import at_once, wait_until


def test_a_bot_and_a_clock_carry_on_after_a_restart_with_no_browser_open(own_site):
    ada = own_site.visitor()
    game = ada.make_game(mode="duel", bot="hard", first="opponent", clock=600)
    own_site.kill()
    own_site.start()
    wait_until(lambda: ada.state(game)["turn"] == 2)
    own_site.backdate("play_game", "due_at", by=timedelta(seconds=600))
    wait_until(lambda: ada.state(game)["outcome"])
    state = ada.state(game)
    assert (len(state["ladder"]), state["outcome"]) == (2, {"winner": 1, "reason": "timeout"})


def test_a_deadline_that_passed_while_the_site_was_down_is_moved(own_site):
    ada = own_site.visitor()
    game = ada.make_game(mode="duel", bot="easy", clock=600)
    own_site.kill()
    for table, column in [("play_process", "seen_at"), ("play_game", "due_at")]:
        own_site.backdate(table, column, by=timedelta(days=1))
    own_site.start()
    assert 0 < ada.state(game)["time_left"] <= 600


def test_two_first_visitors_get_one_puzzle_and_two_tabs_one_attempt(own_site):
    ada, bo = own_site.visitor(), own_site.visitor()
    own_site.sql("DELETE FROM puzzles_puzzle")
    dailies = at_once(*(lambda one=one: one.get("/api/daily").json() for one in (ada, bo) * 3))
    assert dailies == [dailies[0]] * 6
    ada.post("/api/me")
    games = at_once(*[lambda: ada.post("/api/daily/attempt").json()["id"]] * 4)
    assert len(set(games)) == 1


def test_a_state_may_be_far_larger_than_a_client_message(site):
    ladder, ada = wander("cold", "warm", 200), site.visitor()
    game = ada.make_game(mode="solo", start="cold", target="warm")
    with ada.socket(game) as socket:
        for after, word in pairwise(ladder):
            socket.play(after, word)
    with ada.socket(game) as socket:
        assert len(json.dumps(socket.until(ladder=ladder))) > 4096


def test_one_faulty_game_holds_up_no_other(own_site):
    ada = own_site.visitor()
    faulty = ada.make_game(mode="duel", bot="easy", clock=600)
    own_site.sql(
        "UPDATE play_game SET hints = '[{}]', bot_at = '2020-01-01', due_at = '2020-01-01'"
    )
    game = ada.make_game(mode="duel", bot="easy", first="opponent")
    wait_until(lambda: ada.state(game)["turn"] == 2)
    own_site.kill()
    assert own_site.log.read_text().count(f"Passing over game {faulty[:8]}...") == 1
    own_site.log.write_text("")  # that traceback was the expected one
