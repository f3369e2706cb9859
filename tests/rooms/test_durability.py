"""A round's points are counted once, and its games end, whenever the site is killed."""

from datetime import timedelta

from tests.rooms.live import LiveRoom, climb, points
from tests.support.classic import connected
from tests.support.waiting import wait_until

WINNING = {"id": "last", "after": "dot", "word": "dog"}


def test_a_round_plays_on_after_kill_9_with_its_points_and_its_time(own_site):
    room = LiveRoom(own_site)
    members = [room.join(name) for name in ("Ada", "Bo", "Cy")]
    room.start(clock=3000)
    games = [room.game_of(member) for member in members[:2]]
    with members[0].socket(games[0]) as one, members[1].socket(games[1]) as two:
        climb(one, "cat", "cot", "dot")
        climb(two, "cat", "cot", "dot")
        assert one.ask("move", **WINNING)["ok"]
        two.send(type="move", **WINNING)  # which may or may not be stored
        own_site.kill()
    down = timedelta(hours=1)
    own_site.backdate("play_process", "seen_at", by=down)
    own_site.backdate("rooms_round", "started_at", "due_at", by=down)
    own_site.backdate("play_game", "due_at", by=down)
    own_site.start()

    with room.host.room_socket(room.code) as wall:
        games.append(room.game_of(members[2]))
        for round_or_game in (room.state()["round"], members[2].state(games[2])):
            assert round_or_game["status"] == "playing"
            assert 2000 < round_or_game["time_left"] <= 3000
        for member, game in zip(members, games, strict=True):
            with connected(game, member) as [socket]:
                if socket.state["ladder"] == ["cat"]:
                    climb(socket, "cat", "cot", "dot")
                assert [socket.ask("move", **WINNING)["ok"] for _ in range(2)] == [True, True]

        over = wall.until(lambda state: state["round"]["status"] == "over")
    assert points(over) == {"Ada": 13, "Bo": 12, "Cy": 11}


def test_the_loop_ends_the_games_of_a_round_that_ended_just_before_a_kill(own_site):
    room = LiveRoom(own_site)
    ada = room.join("Ada")
    room.start()
    game = room.game_of(ada)
    own_site.kill()
    dying = own_site.run(
        *("shell", "--no-imports", "-c"),
        "import os; from games.rooms import models, rounds; room = models.Room.objects.get();"
        "rounds.time_out_together = lambda games: os.kill(os.getpid(), 9);"
        "rounds.end_round(room.pk, room.host)",
        check=False,
    )
    assert dying.returncode == -9
    assert own_site.sql("SELECT status FROM play_game") == [("playing",)]
    own_site.start()

    with ada.socket(game) as socket:
        assert socket.until(status="over")["outcome"]["reason"] == "timeout"
    assert room.state()["round"]["status"] == "over"
    wait_until(lambda: own_site.sql("SELECT due_at FROM rooms_round") == [(None,)])


def test_a_running_site_ends_a_round_when_its_clock_runs_out(site):
    room = LiveRoom(site)
    ada = room.join("Ada")
    room.start(clock=600)
    game = room.game_of(ada)

    with ada.room_socket(room.code) as watching, ada.socket(game) as playing:
        site.backdate("rooms_round", "due_at", by=timedelta(hours=1), room_id=room.code)

        assert playing.until(status="over")["outcome"]["reason"] == "timeout"
        assert watching.until(lambda state: state["round"]["solution"])["round"]["status"] == "over"


def test_homework_and_its_wrong_tries_outlast_kill_9(own_site):
    room = LiveRoom(own_site)
    ada = room.join("Ada")
    due = "2099-01-01T00:00:00+00:00"
    room.host.post(f"/api/rooms/{room.code}/assign", pack="kitchen", pace="own", due=due)
    game = room.game_of(ada)
    wrong = {"id": "wrong", "after": ada.state(game)["start"], "word": "zzz"}
    with ada.socket(game) as socket:
        assert not socket.ask("move", **wrong)["ok"]
    own_site.kill()
    own_site.backdate("play_process", "seen_at", by=timedelta(hours=1))
    own_site.start()

    with ada.socket(room.game_of(ada)) as socket:
        assert not socket.ask("move", **wrong)["ok"]
    assert (room.game_of(ada), room.state()["assignment"]["due"]) == (game, due)
    assert room.host.get(f"/rooms/{room.code}/results.csv").text.count(",1,zzz\r") == 1
