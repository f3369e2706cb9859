"""No acknowledged move is lost, and every change reaches the sockets in the end."""

from datetime import timedelta

import pytest

from tests.support.classic import begin_game, connected, puzzle


def test_a_game_its_cookies_and_its_receipts_survive_kill_9(own_site):
    game, ada, bo = begin_game(own_site)
    with connected(game, ada, bo) as (one, two):
        moved = one.ask("move", id="m", after="cat", word="cot")
        hint = two.ask("hint", id="h")
        assert two.ask("offer_tie")["ok"]
        version = two.until(tie_offer=2)["version"]
        own_site.kill()
    own_site.start()

    with connected(game, ada, bo) as (one, two):
        assert (two.state["you"], two.state["turn"], two.state["tie_offer"]) == (2, 2, 2)
        assert (two.state["ladder"], two.state["hint"]) == (["cat", "cot"], hint["hint"])
        assert two.state["version"] >= version
        assert one.ask("move", id="m", after="cat", word="cot") == moved
        assert two.ask("hint", id="h") == hint
        two.play("cot", "dot")
        assert one.until(turn=1)["ladder"] == ["cat", "cot", "dot"]


def test_a_move_whose_result_was_never_read_counts_once_when_sent_again(site):
    game, ada, bo = begin_game(site)
    with connected(game, ada) as [socket]:
        socket.send(type="move", id="m", after="cat", word="cot")

    with connected(game, ada) as [socket]:
        assert socket.ask("move", id="m", after="cat", word="cot")["ok"]
    assert bo.state(game)["ladder"] == ["cat", "cot"]


@pytest.mark.sqlite
def test_while_the_database_fails_a_move_is_unavailable_and_can_be_sent_again(own_site):
    game, ada, _ = begin_game(own_site)
    with connected(game, ada) as [socket]:
        own_site.sql("ALTER TABLE play_move RENAME TO away")
        assert socket.ask("move", id="m", after="cat", word="cot")["code"] == "unavailable"
        response = ada.get(f"/api/games/{game}")
        assert (response.status_code, response.json()["code"]) == (503, "unavailable")

        own_site.sql("ALTER TABLE away RENAME TO play_move")
        assert socket.ask("move", id="m", after="cat", word="cot")["ok"]
        assert socket.until(turn=2)["ladder"] == ["cat", "cot"]


def test_a_change_that_nobody_announced_is_caught_up(site):
    game, ada, _ = begin_game(site)
    with connected(game, ada) as [socket]:
        # Another process, with no channel layer between it and the server.
        site.shell(
            "from games.engine.commands import Play; from games.play.services import run_command;"
            f"run_command({game!r}, 1, 'elsewhere', Play(word='cot', after='cat'))"
        )

        assert socket.until(turn=2)["ladder"] == ["cat", "cot"]


def test_an_invitation_ends_after_30_days_and_a_game_does_not(site):
    ada = site.visitor()
    recent, old = ada.make_game(**puzzle()), ada.make_game(**puzzle())
    begun, _, _ = begin_game(site)

    with connected(old, ada) as [socket]:
        for game, days in ((recent, 29), (begun, 400), (old, 30)):
            site.backdate("play_game", "created_at", "due_at", by=timedelta(days=days), id=game)
        assert socket.until(status="over")["outcome"] == {"winner": None, "reason": "cancelled"}

    assert [ada.state(game)["status"] for game in (recent, begun)] == ["waiting", "playing"]
    assert site.visitor().post(f"/api/games/{old}/join").json()["code"] == "not_playing"
