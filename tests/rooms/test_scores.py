"""Points, bonuses and ranks, and hiding them."""

import re

import pytest
from django.template.loader import render_to_string

from games.engine.commands import Play, Undo
from games.play.services import run_command
from games.rooms.scores import points_for, ranks_of
from games.rooms.templatetags.rooms import daily_tables
from games.words.description import WordList
from tests.rooms.support import AT_PAR, ONE_OVER, Person, joined


@pytest.mark.parametrize(
    ("over_par", "hints", "points"),
    [(0, 0, 10), (1, 0, 9), (0, 1, 8), (3, 2, 3), (9, 0, 1), (10, 0, 1), (4, 9, 1), (-1, 0, 10)],
)
def test_ten_less_one_a_step_over_par_and_two_a_hint_and_never_under_one(over_par, hints, points):
    assert points_for(over_par, hints) == points


def test_equal_totals_share_a_rank():
    assert ranks_of({1: 0, 2: 9, 3: 5, 4: 9, 5: 0}) == {2: 1, 4: 1, 3: 3, 1: 4, 5: 4}


def test_points_add_up_over_rounds_and_members_are_listed_by_rank(host, ada, bo):
    [cy] = joined(host, "Cy")
    host.start()
    ada.begin().play("cot", "dot").give_up()
    bo.begin().hint().play(*ONE_OVER)
    cy.begin().play("hat").command(Undo("hat"))
    cy.play(*AT_PAR)
    assert [host.result_of(each)["points"] for each in (ada, bo, cy)] == [0, 7, 10]

    host.start()
    ada.begin().play(*ONE_OVER)
    bo.begin().play(*AT_PAR)
    cy.begin().hint().play(*ONE_OVER)

    table = [(each["name"], each["points"], each["rank"]) for each in ada.state()["members"]]
    assert table == [("Bo", 17, 1), ("Cy", 17, 1), ("Ada", 9, 3)]


def test_the_first_three_to_reach_the_target_of_a_clocked_round_get_more(host):
    quitter, first, *others = joined(host, "Quitter", "First", "Second", "Third", "Fourth")
    for _ in range(2):
        host.start(clock=600)
        quitter.begin().give_up()
        first.begin().play(*ONE_OVER)
        for each in others:
            each.begin().play(*AT_PAR)

    assert host.points() == {"First": 24, "Second": 24, "Third": 22, "Fourth": 20, "Quitter": 0}


@pytest.mark.parametrize("goes", ["leaves", "is removed", "deletes her data"])
def test_a_bonus_is_not_given_again_when_its_winner_goes(host, ada, bo, goes):
    host.start(clock=600)
    ada.begin().play(*AT_PAR)

    {
        "leaves": lambda: ada.do("leave"),
        "is removed": lambda: host.change(ada, removed=True),
        "deletes her data": lambda: ada.post("/account/delete-guest"),
    }[goes]()

    assert bo.begin().play(*AT_PAR).points() == {"Bo": 12}


def test_a_winning_move_that_is_sent_again_counts_once(host, ada, bo):
    host.start(clock=600)
    ada.begin().play("cot", "dot")

    for _ in range(2):
        run_command(ada.game, 1, "last", Play("dog", "dot"))

    assert bo.begin().play(*AT_PAR).points() == {"Ada": 13, "Bo": 12}


def test_with_the_scores_hidden_a_member_sees_only_their_own_in_the_order_of_joining(host, ada, bo):
    [cy] = joined(host, "Cy")
    host.do("settings", hide_scores=True)
    host.start()
    cy.begin().play(*AT_PAR)
    bo.begin().play(*ONE_OVER)
    host.do("end")

    for viewer, points in ((bo, [None, 9, None]), (ada, [0, None, None]), (cy, [None, None, 10])):
        state = viewer.state()
        members, results = state["members"], state["round"]["results"]
        assert [each["id"] for each in members] == [ada.id, bo.id, cy.id]
        assert [each["member"] for each in results] == [ada.id, bo.id, cy.id]
        assert (
            [each["points"] for each in members] == [each["points"] for each in results] == points
        )
        assert {each["rank"] for each in members} == {None}

    assert host.points() == {"Cy": 10, "Bo": 9, "Ada": 0}
    wall = host.get(f"/rooms/{host.code}/screen").context["state"]
    assert [(each["name"], each["points"]) for each in wall["members"]] == [
        (name, None) for name in ("Ada", "Bo", "Cy")
    ]
    host.do("settings", hide_scores=False)
    assert ada.points() == host.points()


def test_hidden_scores_are_hidden_on_the_wall_of_a_host_who_plays(db):
    ada = Person("Ada").make()
    ada.do("settings", hide_scores=True)
    ada.start()
    ada.begin().play(*AT_PAR)

    wall = ada.get(f"/rooms/{ada.code}/screen").context["state"]

    assert (wall["members"][0]["points"], wall["round"]["results"][0]["points"]) == (None, None)


@pytest.mark.parametrize("is_over", [False, True])
def test_hidden_scores_hide_all_that_they_are_made_of(host, ada, bo, is_over):
    host.do("settings", hide_scores=True)
    host.start(clock=600)
    joined(host, "Cy")
    ada.begin().hint().play(*ONE_OVER)
    bo.begin().play(*AT_PAR)
    if is_over:
        host.do("end")
    nothing = dict.fromkeys(["steps", "hints", "finished", "reached", "points", "ladder"])

    wall = host.get(f"/rooms/{host.code}/screen").context["state"]["round"]

    assert bo.result_of(ada) == wall["results"][0] == {"member": ada.id, **nothing}
    assert wall["finished"] == bo.state()["round"]["finished"] == 2
    for viewer in (ada, host):
        assert [viewer.result_of(ada)[field] for field in nothing][:5] == [4, 1, True, True, 10]


def test_hidden_scores_are_hidden_beside_the_daily(dailies):
    ada = Person("Ada").make(daily=True)
    [bo] = joined(ada, "Bo")
    ada.do("settings", hide_scores=True)
    ada.begin().play("wire", "wore", "word", "wood")
    bo.begin().give_up()

    page = render_to_string("rooms/daily_tables.html", daily_tables(bo.player, WordList("en")))

    assert re.findall(r"<td>(.*)</td>", page) == [*["Hidden"] * 4, "Gave up", "0"]


def test_hidden_scores_are_hidden_from_a_challenges_link(db):
    ada = Person("Ada").practise().play(*ONE_OVER).challenge()
    ada.do("settings", hide_scores=True)

    for viewer in (Person("A chat app"), *joined(ada, "Bo")):
        page = viewer.get(f"/rooms/{ada.code}").text
        assert ("Ada challenges you" in page, "did it in" in page) == (True, False)
