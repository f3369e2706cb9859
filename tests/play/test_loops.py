"""What a running server does by itself."""

from tests.support.waiting import at_once, wait_until


def test_a_bot_and_a_clock_carry_on_after_a_restart_with_no_browser_open(own_site):
    ada = own_site.visitor()
    game = ada.make_game(mode="duel", bot="hard", first="opponent", clock=5)
    own_site.kill()
    own_site.start()
    wait_until(lambda: ada.state(game)["outcome"])
    state = ada.state(game)
    assert (len(state["ladder"]), state["outcome"]) == (2, {"winner": 1, "reason": "timeout"})


def test_a_deadline_that_passed_while_the_site_was_down_is_moved(own_site):
    ada = own_site.visitor()
    game = ada.make_game(mode="duel", bot="easy", clock=600)
    own_site.kill()
    for table, column in [("play_heartbeat", "at"), ("play_game", "due_at")]:
        own_site.sql(f"UPDATE {table} SET {column} = datetime({column}, '-1 day')")
    own_site.start()
    wait_until(lambda: ada.state(game)["time_left"] != 0)
    assert ada.state(game)["status"] == "playing"


def test_two_first_visitors_get_one_puzzle_and_two_tabs_one_attempt(own_site):
    ada, bo = own_site.visitor(), own_site.visitor()
    own_site.sql("DELETE FROM puzzles_puzzle")
    dailies = at_once(*(lambda one=one: one.get("/api/daily").json() for one in (ada, bo) * 3))
    assert dailies == [dailies[0]] * 6
    ada.post("/api/me")
    games = at_once(*[lambda: ada.post("/api/daily/attempt").json()["id"]] * 4)
    assert len(set(games)) == 1
