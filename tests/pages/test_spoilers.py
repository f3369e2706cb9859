"""No ladder spells out today's puzzle, or a round, to someone who has yet to finish it."""

import pytest
from django.test import Client
from django.utils import timezone

from games.engine.modes import MODES
from games.engine.puzzles import picker
from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Refusal
from games.pages.solver_answer import answer_for
from games.play.secrets import spells_out
from games.play.set_up import picked_for
from games.puzzles.models import Pack, Puzzle
from solver import english
from tests.rooms.support import Person, accepted, refusal

pytestmark = pytest.mark.django_db


def set_todays(start, target):
    Puzzle(start=start, target=target, date=timezone.localdate()).save()


@pytest.fixture(params=["daily", "round"])
def climbing(request):
    """Gives someone who has yet to finish a pair. Their `game` is their attempt at it."""

    def climb(start, target):
        ada = Person("Ada")
        if request.param == "daily":
            set_todays(start, target)
            ada.game = ada.post("/api/daily/attempt").json()["id"]
        else:
            ada.make().start(start=start, target=target)
            ada.begin()
        return ada

    return climb


@pytest.mark.parametrize(
    ("ladder", "spelt"),
    [
        ("cat cot dot dog", True),
        ("bat cat cot dot dog dig", True),
        ("cat cot dot", True),
        ("cot dot dog", True),
        ("cat cot", False),
        ("cot dot", True),
        ("cot hot", False),
        ("bat cat can", False),
        ("cats cots dots dogs", False),
    ],
)
def test_a_ladder_spells_out_a_pair_that_it_joins_or_all_but_joins(ladder, spelt):
    for words in (ladder.split(), ladder.split()[::-1]):
        assert spells_out(words, ("cat", "dog")) == spells_out(words, ("dog", "cat")) == spelt


def test_the_solver_refuses_what_spells_it_out_until_it_is_finished(climbing):
    ada = climbing("feet", "yard")

    def statuses(start, target):
        paths = ("/solver", "/api/solve")
        return {ada.get(path, start=start, target=target).status_code for path in paths}

    spoilers = [("feet", "yarn"), ("yarn", "feet"), ("feed", "yard"), ("feet", "hard")]
    assert [statuses(*pair) for pair in spoilers] == [{403}] * 4
    assert statuses("feet", "fish") == statuses("yard", "cord") == {200}
    ada.give_up()
    assert [statuses(*pair) for pair in spoilers] == [{200}] * 4


def test_a_refusal_does_not_tell_which_words_are_on_the_ladder(climbing):
    ada, words = climbing("feet", "yard"), english()
    first_steps = words.neighbours("feet")
    assert solve_puzzle("feet", "yard", words).solution[1] in first_steps

    def statuses(pairs):
        return {ada.get("/api/solve", start=a, target=b).status_code for a, b in pairs}

    assert statuses((word, "yard") for word in first_steps) == {403}
    assert statuses(("feet", word) for word in words.neighbours("yard")) == {403}
    assert statuses(("feet", word) for word in first_steps) == {200}


def stacks_of(search):
    stacks = [[search["start"]]]
    for step, words in enumerate(search["steps"]):
        stacks += [[*stacks[step], word] for word in words]
    return stacks


def test_an_innocent_pairs_replay_stops_before_its_queue_spells_it_out(climbing):
    whole = stacks_of(answer_for("feet", "cord", False, (), english())["search"])
    page = climbing("feet", "yard").get("/solver", start="feet", target="cord")
    shown = stacks_of(page.context["search"])

    assert "hard" in {stack[-1] for stack in whole}
    assert {"yard", *english().neighbours("yard")}.isdisjoint(stack[-1] for stack in shown)
    assert shown == whole[: len(shown)]
    # The queue ends with every stack of one height, so none of them is singled out.
    queue = shown[len(page.context["search"]["steps"]) :]
    assert len(queue[0]) >= 3
    assert queue == [stack for stack in whole if len(stack) == len(queue[0])]
    assert "The end of the search is kept back." in page.text


def test_only_the_everyday_ladder_is_kept_back_if_only_that_spells_it_out(climbing):
    ada = climbing("black", "spine")
    solver = ada.get("/solver", start="black", target="white")
    route = ada.get(f"/games/{ada.practise(start='black', target='white').give_up().game}/route")

    for page in (solver, route):
        assert 'data-word="write"' in page.text
        assert 'data-word="spice"' not in page.text


def test_a_map_whose_other_ladders_spell_it_out_is_not_drawn(climbing):
    def maps(person):
        pair = {"start": "black", "target": "white"}
        route = person.get(f"/games/{person.practise(**pair).give_up().game}/route")
        return [page.text for page in (person.get("/solver", **pair), route)]

    assert all('data-word="clink"' in page for page in maps(Person("Bo")))
    for page in maps(climbing("black", "clink")):
        assert 'data-word="clink"' not in page
        assert 'data-word="write"' in page


def test_a_review_whose_better_move_spells_it_out_is_kept_back(climbing):
    def review(person):
        person.practise(start="black", target="white").play("slack", "slick", "stick").give_up()
        assert accepted(person.get(f"/api/games/{person.game}"))["solution"]
        return person.get(f"/games/{person.game}/review").context.get("ladders")

    assert review(Person("Bo"))[0]["steps"][-1]["better"] == "slice"
    assert review(climbing("black", "spice")) is None


def test_another_game_keeps_back_its_hints_solution_map_and_review(climbing):
    ada = climbing("feet", "yard")
    attempt, other = ada.game, ada.practise(start="feet", target="yarn").game
    with pytest.raises(Refusal, match="would give away"):
        ada.hint()
    ada.give_up()

    def shown():
        return [
            bool(accepted(ada.get(f"/api/games/{other}"))["solution"]),
            ada.get(f"/games/{other}/route").status_code == 200,
            "ladders" in ada.get(f"/games/{other}/review").context,
        ]

    assert shown() == [False] * 3
    ada.game = attempt
    ada.give_up()
    assert shown() == [True] * 3


def test_hints_are_refused_by_where_they_lead_and_not_by_the_stored_ladder(climbing):
    ada = climbing("black", "spine")
    ada.practise(start="black", target="white")  # by way of WRITE, but of SPINE in everyday words
    with pytest.raises(Refusal, match="would give away"):
        ada.hint()

    ada.play("clack").hint()
    assert accepted(ada.get(f"/api/games/{ada.game}"))["hint"]


def test_clues_and_a_key_do_not_spell_it_out(climbing):
    ada, pair = climbing("cold", "warm"), {"start": "cold", "target": "ward"}

    assert refusal(ada.post("/api/games", mode="clued", **pair)) == (403, "spoiler")
    assert ada.get("/challenge/cold/ward", mode="clued").status_code == 403
    assert ada.get("/worksheet", **pair).status_code == 403
    assert refusal(ada.make().ask("rounds", mode="clued", **pair)) == (403, "spoiler")
    accepted(ada.post("/api/games", mode="clued", start="cold", target="bolt"))


def test_a_pack_is_printed_without_the_puzzles_that_spell_it_out(climbing):
    pack = Pack.objects.create(slug="own", title="Own")
    for start, target in (("cold", "warm"), ("cat", "dog"), ("ward", "cold")):
        pack.puzzles.create(start=start, target=target)
    page = climbing("cold", "warm").get("/worksheet", pack="own")

    assert [sheet.pair for [sheet] in page.context["sheets"]] == [("cat", "dog")]
    assert "COLD to WARM is left out." in page.text
    assert "WARD to COLD is left out." in page.text


def test_a_clued_pick_passes_over_what_spells_out_todays(monkeypatch):
    set_todays("cold", "warm")
    picks = (solve_puzzle(*pair, english()) for pair in (("cold", "ward"), ("cat", "dog")))
    monkeypatch.setattr(picker, "_any_puzzle", lambda *_: next(picks))

    assert picked_for(MODES["clued"], english()).start == "cat"


def test_a_watcher_is_not_shown_a_climb_that_spells_out_todays():
    set_todays("feet", "yard")
    ada = Person("Ada").practise(start="feet", target="yarn").play("feed")

    assert Client().get(f"/api/games/{ada.game}").json()["ladder"] == ["feet"]


def test_nor_one_that_has_strayed_on_to_todays():
    set_todays("cat", "dog")
    ada = Person("Ada").practise(start="bat", target="bit").play("cat", "cot")
    assert Client().get(f"/api/games/{ada.game}").json()["ladder"] == ["bat", "cat", "cot"]
    ada.play("dot")
    assert Client().get(f"/api/games/{ada.game}").json()["ladder"] == ["bat"]
