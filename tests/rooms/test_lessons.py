"""A pack played live, or set as homework."""

import datetime as dt
import json

import pytest

from games.rooms.models import RoundResult
from tests.rooms.support import AT_PAR, LESSON, Person, fill, refusal, run_loops

DUE = "2027-03-12T15:00:00+00:00"


def done(viewer):
    return {member["name"]: member["done"] for member in viewer.state()["members"]}


def test_a_live_lesson_is_stepped_through_as_it_was_assigned(host, ada):
    pack = host.assign("host")
    host.post(f"/api/packs/{pack}/delete")
    assert refusal(ada.ask("play")) == (409, "not_playing")
    assert "cap" not in json.dumps(ada.state()["assignment"])

    rounds = [host.do("rounds", next=True)["round"] for _ in LESSON]

    assert [(r["place"], r["start"], r["mode"]) for r in rounds] == [
        (1, "cap", "clued"),
        (2, "at", "clued"),
        (3, "cat", "solo"),
    ]
    assert refusal(host.ask("rounds", next=True)) == (400, "not_allowed")
    assert host.status() == "playing"


def test_two_presses_start_one_ladder(host):
    host.assign("host")
    host.do("rounds", next=True, after=0)

    assert refusal(host.ask("rounds", next=True, after=0)) == (409, "stale")


def test_the_answers_and_the_tricky_words_come_once_a_ladder_is_over(host, ada, bo):
    host.assign("host")
    host.do("rounds", next=True)
    assert ada.state()["round"]["opening"]["clue"] == "Hands <do> it"
    ada.begin().miss("cup", "camp").play("clap", "clip")
    bo.begin().hint()
    assert host.state()["round"]["clues"] is host.state()["round"]["stumbles"] is None

    ended = host.do("end")["round"]

    assert ended["stumbles"] == [{"word": "clap", "is_answer": True, "members": 2}]
    assert ended["clues"][1] == "Hands <do> it"
    assert done(host) == {"Ada": 1, "Bo": 0}
    assert bo.state()["round"]["stumbles"] is None


def test_the_scores_start_afresh_and_stay_so_when_results_are_recounted(host, ada):
    host.start()
    ada.begin().play(*AT_PAR)
    host.do("podium")

    state = host.do("afresh")
    assert (state["round"], state["podium"], host.points()) == (None, False, {"Ada": 0})

    host.assign("own")
    host.do(f"assignments/{host.state()['assignment']['id']}/delete")
    host.start()
    ada.begin().play(*AT_PAR)
    assert host.points() == {"Ada": 10}
    assert [row["points"] for row in host.spreadsheet()] == ["10", "10"]


def test_homework_is_done_in_any_order_and_leaves_the_home_page_when_done(host, ada, bo):
    host.assign("own")
    assert "Homework" in ada.get("/").text

    ada.begin(number=2).play("hat", "hot")
    assert ada.do("play")["id"] == ada.begin(number=1).game
    ada.give_up().begin().play(*AT_PAR)

    assert refusal(ada.ask("play")) == (409, "not_playing")
    assert refusal(ada.ask("play", number=4)) == (404, "not_found")
    assert (done(host), host.points()) == ({"Ada": 3, "Bo": 0}, {"Ada": 20, "Bo": 0})
    assert ada.state()["assignment"]["finished"] == [2, 1, 3]
    assert ("Homework" in ada.get("/").text, "Homework" in bo.get("/").text) == (False, True)


@pytest.mark.parametrize("how", ["due", "end", "assign"])
def test_homework_closes_with_its_open_games(clock, host, ada, how):
    host.assign("own", due=DUE)
    assert dt.datetime.fromisoformat(ada.state()["assignment"]["due"]).day == 12
    ada.begin().play("clap")

    if how == "due":
        clock.move_to(dt.datetime.fromisoformat(DUE))
    elif how == "end":
        host.do("end")
    else:
        host.assign("host")

    assert refusal(ada.ask("play")) == (409, "not_playing")
    run_loops()
    assert (ada.ending(), done(host)) == ("timeout", {"Ada": 0})
    assert "Homework" not in ada.get("/").text


def test_the_due_time_can_be_put_off_but_not_into_the_past(clock, host, ada):
    host.assign("own", due=DUE)
    assert refusal(host.ask("due", due="2027-03-01T00:00Z")) == (400, "bad_request")
    assert refusal(host.ask("due", due="soon")) == (400, "bad_request")

    host.do("due", due="2027-03-20T09:00")
    clock.move_to(dt.datetime.fromisoformat(DUE))
    run_loops()

    assert ada.begin().play("clap").ending() is None


def test_a_live_round_leaves_the_homework_open(host, ada):
    host.assign("own")
    homework = ada.begin().game

    host.start(start="cold", target="warm")
    assert ada.do("play")["start"] == "cold"
    host.do("end")
    host.do("end", homework=False)

    assert ada.do("play")["id"] == homework
    assert ada.ending() is None


def test_homework_is_kept_from_a_pupils_solver_but_not_from_a_host_who_plays(db):
    host = Person("Teacher").make()
    ada = Person("Ada").join(host.code)
    host.assign("own")

    assert ada.get("/api/solve", start="cat", target="dog").status_code == 403
    assert host.get("/api/solve", start="cat", target="dog").status_code == 200


def test_a_daily_table_and_a_stranger_are_given_no_pack(host, ada):
    table = Person("Aunt").make(daily=True)

    assert refusal(table.ask("assign", pack="kitchen")) == (400, "not_allowed")
    assert refusal(ada.ask("assign", pack="kitchen")) == (403, "forbidden")
    assert refusal(host.ask("assign", pack="nothing")) == (404, "not_found")


def test_deleting_an_assignment_takes_its_results_points_and_wrong_tries(host, ada):
    host.assign("own")
    ada.begin().miss("zzz").play("clap", "clip").begin()

    state = host.do(f"assignments/{host.state()['assignment']['id']}/delete")

    assert (state["assignment"], state["members"][0]["points"]) == (None, 0)
    assert not RoundResult.objects.exists()
    assert ada.ending() == "timeout"
    assert "zzz" not in ada.get("/account/data").getvalue().decode()


def test_a_state_grows_with_members_and_with_ladders_but_not_with_both(host, ada):
    def size(ladders):
        host.assign("own", [LESSON[1]] * ladders)
        return len(json.dumps(host.state()))

    cost_alone = size(50) - size(10)
    fill(host.code, 199)

    assert size(50) - size(10) == pytest.approx(cost_alone, abs=5)


def test_closed_homework_is_reopened_and_a_ladder_that_was_cut_short_starts_again(host, ada):
    host.assign("own", LESSON[:2])
    ada.begin().play("clap", "clip").begin().miss("zz").play("hat")
    host.do("end")

    host.do("due")

    assert "Homework" in ada.get("/").text
    ada.begin().play("hat", "hot")
    assert (done(host), host.points()) == ({"Ada": 2}, {"Ada": 20})
    assert [row["wrong_words"] for row in host.spreadsheet()] == ["", "zz"]


def test_homework_scores_after_the_scores_start_afresh(host, ada):
    host.assign("own")
    ada.begin().play("clap", "clip")
    host.do("afresh")

    ada.begin().play("hat", "hot")

    assert (done(host), host.points()) == ({"Ada": 2}, {"Ada": 10})


def test_a_page_of_last_weeks_homework_begins_nothing_in_this_weeks(host, ada):
    host.assign("own")
    body = ada.get(f"/rooms/{host.code}/ladders/1").context["begin"]["body"]
    host.assign("own")

    assert refusal(ada.ask("play", **body)) == (409, "stale")
