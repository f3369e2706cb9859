"""Going on from another device."""

import datetime as dt
import json

import pytest

from tests.rooms.support import Person, refusal


def use_pass(device, owner, code=None):
    device.code = owner.code
    return device.ask("join", name=owner.name.upper(), **{"pass": code or owner.state()["pass"]})


def test_a_pass_is_seen_by_its_member_and_the_host_alone(host, ada, bo):
    passes = {member["name"]: member["pass"] for member in host.state()["members"]}

    assert (ada.state()["pass"], len(passes["Ada"])) == (passes["Ada"], 5)
    assert passes["Ada"] not in json.dumps(bo.state())
    assert passes["Ada"] not in host.get(f"/rooms/{host.code}/screen").text
    assert passes["Ada"] in host.get(f"/rooms/{host.code}/passes").text
    assert passes["Ada"] in ada.get("/account/data").getvalue().decode()


def test_it_moves_the_place_the_points_and_the_open_games_and_nothing_else(host, ada):
    host.assign("own")
    finished = ada.begin().play("clap", "clip").game
    under_way = ada.begin().play("hat").game
    elsewhere = ada.practise().game
    host.do("settings", locked=True)
    home = Person("Home")

    state = use_pass(home, ada, " ".join(ada.state()["pass"].lower())).json()

    assert (state["you"], home.points()) == (ada.id, {"Ada": 10})
    assert (home.do("play")["id"], home.do("play")["ladder"]) == (under_way, ["at", "hat"])
    assert [*home.player.seats.values_list("game", flat=True)] == [under_way]
    assert {*ada.player.seats.values_list("game", flat=True)} == {finished, elsewhere}
    assert refusal(home.ask("play", number=1)) == (409, "not_playing")
    assert (ada.state()["you"], refusal(ada.ask("play"))) == (None, (403, "forbidden"))


def test_two_pupils_share_a_device_and_lose_nothing(host, ada, bo):
    host.assign("own")
    passes = {pupil: pupil.state()["pass"] for pupil in (ada, bo)}
    games = {pupil: pupil.begin().game for pupil in (ada, bo)}

    for pupil in (bo, ada, bo):
        assert use_pass(ada, pupil, passes[pupil]).json()["you"] == pupil.id
        assert ada.do("play")["id"] == games[pupil]
    assert len(host.state()["members"]) == 2


@pytest.mark.parametrize("cure", ["time", "a new pass"])
def test_guesses_are_limited_for_one_member_and_not_for_the_class(clock, host, ada, bo, cure):
    for _ in range(10):
        assert refusal(use_pass(Person("?"), ada, "AAAAA")) == (403, "forbidden")

    assert refusal(use_pass(Person("Home"), ada)) == (429, "rate_limited")
    assert use_pass(Person("Home"), bo).status_code == 200
    if cure == "time":
        clock.shift(dt.timedelta(minutes=15))
    else:
        old = ada.state()["pass"]
        host.change(ada, new_pass=True)
        assert use_pass(Person("Home"), ada, old).status_code == 403
    assert use_pass(Person("Home"), ada).status_code == 200


def test_a_pass_lets_no_removed_member_back_in(host, ada, bo):
    adas, bos = ada.state()["pass"], bo.state()["pass"]
    host.change(ada, removed=True)

    assert refusal(use_pass(Person("Home"), ada, adas)) == (403, "removed")
    assert refusal(use_pass(ada, bo, bos)) == (403, "removed")


def test_the_hosts_pass_does_not_bring_the_hosting(db):
    host = Person("Teacher").make()

    assert use_pass(Person("Other"), host).json()["host"] is False
    assert host.state()["host"] is True


def test_a_newcomer_on_a_shared_device_gets_none_of_the_last_pupils_work(host, ada):
    host.assign("own")
    adas_pass, solved = ada.state()["pass"], ada.begin().play("clap", "clip").game
    assert refusal(ada.ask("join", name="Ada", new_member=True)) == (409, "name_taken")
    assert ada.state()["you"] == ada.id

    ada.do("join", name="Bo", new_member=True)

    assert host.points() == {"Ada": 10, "Bo": 0}
    assert ada.get(f"/api/games/{solved}").status_code == 404
    assert use_pass(ada, ada, adas_pass).json()["you"] == ada.id


def test_a_pass_brings_back_someone_who_has_left(host, ada):
    host.assign("own")
    code = ada.begin().play("clap", "clip").state()["pass"]
    ada.do("leave")
    assert "Ada" in host.get(f"/rooms/{host.code}/report").text

    assert use_pass(Person("Home"), ada, code).json()["you"] == ada.id
    assert host.points() == {"Ada": 10}
