"""A finished game as a room."""

import pytest

from games.words.source import MAX_WORD_LENGTH
from tests.rooms.support import AT_PAR, ONE_OVER, Person, accepted, joined, refusal


@pytest.fixture
def ada(db):
    return Person("Ada")


def preview(code):
    return Person("A chat app").get(f"/rooms/{code}").text


def test_a_challenge_has_the_result_in_it_and_each_finisher_sees_everyones_routes(ada):
    ada.practise().hint().play(*ONE_OVER).challenge()
    state = ada.state()
    assert (state["host"], state["round"]["status"], state["round"]["clock"]) == (
        True,
        "playing",
        None,
    )
    assert (ada.points(), ada.do("play")["id"]) == ({"Ada": 7}, ada.game)

    [bo] = joined(ada, "Bo")
    assert (bo.result_of(ada)["steps"], bo.result_of(ada)["ladder"]) == (4, None)
    bo.begin().play(*AT_PAR)

    assert bo.result_of(ada)["ladder"] == ["cat", *ONE_OVER]
    assert ada.result_of(bo)["ladder"] == ["cat", *AT_PAR]
    assert (ada.points(), ada.status()) == ({"Bo": 10, "Ada": 7}, "playing")


def test_asking_again_gives_the_same_room(ada):
    first = ada.practise().play(*AT_PAR).challenge().state()

    assert ada.challenge().state() == first
    assert ada.practise().play(*AT_PAR).challenge().code != first["code"]


def test_the_link_says_how_the_challenger_did_for_as_long_as_it_can_be_beaten(ada):
    assert "Ada could not do it" in preview(ada.practise().give_up().challenge().code)
    assert ada.points() == {"Ada": 0}
    assert "Ada did it in 3, with 1 hint" in preview(
        ada.practise().hint().play(*AT_PAR).challenge().code
    )
    assert "Ada did it in 4" in preview(ada.practise().play(*ONE_OVER).challenge().code)

    ada.do("end")

    assert "did it in" not in preview(ada.code)


def test_only_ones_own_finished_solo_game_makes_a_challenge(ada):
    def ask(person):
        return refusal(person.post(f"/api/games/{ada.game}/challenge"))

    assert ask(ada) == (404, "not_found")
    assert ask(ada.practise().play("cot")) == (400, "not_allowed")
    assert ask(ada.practise(mode="clued").play(*AT_PAR)) == (400, "not_allowed")
    assert ask(ada.practise(mode="duel", bot="easy").give_up()) == (400, "not_allowed")
    ada.practise().play(*AT_PAR)
    assert ask(Person("Bo")) == (403, "forbidden")


def test_the_daily_makes_a_challenge_only_once_its_words_are_no_longer_todays(dailies, clock, ada):
    ada.game = accepted(ada.post("/api/daily/attempt"))["id"]
    ada.give_up()
    assert refusal(ada.post(f"/api/games/{ada.game}/challenge")) == (403, "spoiler")

    clock.move_to("2027-04-01 12:00Z", tick=False)

    assert ada.challenge().state()["round"]["start"] == "fire"


def test_a_game_from_a_round_makes_a_challenge_without_its_bonus(host, ada):
    host.start(clock=600)
    ada.join(host.code).begin().play(*AT_PAR)

    assert refusal(host.post(f"/api/games/{ada.game}/challenge")) == (404, "not_found")
    assert (ada.challenge().points(), host.points()) == ({"Ada": 10}, {"Ada": 13})


def test_a_challenge_is_a_family_room_unless_the_challenger_played_a_rude_word(ada):
    rooms = [
        ada.practise(start="ship", target="shot").play(word, "shot").challenge().state()
        for word in ("shop", "shit")
    ]

    assert [room["family"] for room in rooms] == [True, False]


def test_the_longest_words_make_a_title_that_can_be_stored(ada, settings, tmp_path):
    start, target = (letter.ljust(MAX_WORD_LENGTH, "x") for letter in "ab")
    settings.LADDER_DICTIONARY = str(tmp_path / "words.txt")
    (tmp_path / "words.txt").write_text(f"cat\n{start}\n{target}\n")

    ada.practise(start=start, target=target).play(target).challenge()

    assert len(ada.state()["title"]) <= 80
