"""Practice through its routes."""

import datetime as dt
import re

import pytest

from games.accounts.deletion import delete_account
from games.accounts.merge import merge
from games.engine.commands import Undo
from games.engine.refusals import Refusal
from games.play.models import Game
from games.players.models import Player
from games.practice.models import PracticeGame
from games.puzzles.models import Puzzle
from tests.rooms.support import Person, accepted
from tests.support.stored_games import downloaded, state

pytestmark = pytest.mark.django_db


class Solver(Person):
    def next(self, **fields):
        self.game = accepted(self.post("/api/practice", **fields))["id"]
        self.solution = Game.objects.get(pk=self.game).solution
        return self

    @property
    def pair(self):
        return self.solution[0], self.solution[-1]

    def solve(self):
        return self.play(*self.solution[1:])

    def record(self):
        return self.get("/api/practice").json()

    def ending(self):
        return self.get(f"/games/{self.game}/route").text


@pytest.fixture
def ada():
    return Solver("Ada")


@pytest.fixture
def next_day(time_machine):
    time_machine.move_to(dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC))
    return lambda: time_machine.shift(dt.timedelta(days=1))


def hand_out(person, start, target):
    """Makes their next practice game one of this pair."""
    game = Game.objects.filter(pk=person.next().game)
    other = Game.objects.get(pk=Person("Bo").practise(start=start, target=target).game)
    game.update(**{name: getattr(other, name) for name in Game.FIGURES})
    PracticeGame.objects.filter(game=person.game).update(puzzle_rating=1000)
    return person.next()


def test_the_record_can_be_read_before_any_game_and_makes_no_player(ada):
    counts = dict.fromkeys(["played", "at_par", "flawless", "to_retry"], 0)

    assert ada.record() == {"rating": 1000, "level": 5, "history": [], **counts}
    assert "Find your level" in ada.get("/practice").text
    assert not Player.objects.exists()


def test_an_open_game_is_handed_out_again_and_counts_once_when_it_ends(ada):
    first = ada.next().game
    ada.play(ada.solution[1])
    assert (ada.next().game, ada.record()["played"]) == (first, 0)

    ada.play(*ada.solution[2:])
    record = ada.record()
    assert (record["played"], record["flawless"], record["history"]) == (1, 1, [record["rating"]])
    assert record["level"] > 5
    assert f"Level {record['level']}!" in ada.ending()
    assert ada.next().game != first


def test_undo_is_free_and_a_hint_is_not():
    plain, undoer, hinted = (hand_out(Solver(name), "cat", "dog") for name in "ABC")
    undoer.play("hat").command(Undo("hat"))
    hinted.hint()
    plain, undoer, hinted = (each.solve().record() for each in (plain, undoer, hinted))

    assert plain["rating"] == undoer["rating"] > hinted["rating"]
    assert [(r["at_par"], r["flawless"]) for r in (undoer, hinted)] == [(1, 0), (0, 0)]


@pytest.mark.parametrize(
    ("words", "waiting"),
    [("cot dot dog", 0), ("hat hot dot dog", 0), ("hat hit hot dot dog", 1)],
)
def test_two_over_par_is_to_be_tried_again(ada, words, waiting):
    assert hand_out(ada, "cat", "dog").play(*words.split()).record()["to_retry"] == waiting


def test_a_miss_returns_on_later_days_unrated_until_it_is_solved_at_par(ada, next_day):
    missed = ada.next().give_up().pair
    assert ada.next(retry=True).solve().pair != missed
    before = ada.record()

    next_day()
    assert ada.next().hint().solve().pair == missed
    assert ada.record() == before
    assert ada.next(retry=True).solve().pair != missed

    next_day()
    before = ada.record()
    assert ada.next().solve().pair == missed
    assert ada.record() == before | {"to_retry": 0}
    assert "off your list" in ada.ending()


def test_misses_take_turns_with_new_ladders_unless_one_is_asked_for(ada, next_day):
    missed = [ada.next().give_up().pair for _ in range(3)]
    next_day()
    pairs = [ada.next(retry=retry).solve().pair for retry in (False, False, False, True)]

    assert [pair in missed for pair in pairs] == [True, False, True, True]


def test_a_miss_waits_while_it_is_a_daily_to_come(ada, next_day):
    missed = ada.next().give_up().pair
    Puzzle.objects.create(start=missed[1], target=missed[0], date=dt.date(2027, 4, 1))
    next_day()

    assert ada.next().pair != missed


def test_an_own_list_gives_no_pair_twice_and_no_daily(ada, settings, tmp_path, next_day):
    chain = ["qqqq", "qqqz", "qqzz", "qzzz", "zzzz", "zzzx", "zzxx", "zxxx"]
    (tmp_path / "words.txt").write_text("\n".join(chain))
    settings.LADDER_DICTIONARY = str(tmp_path / "words.txt")
    for day, (start, target) in {10: ("qqqq", "zzxx"), 12: ("zzzz", "qqqq")}.items():
        puzzle = Puzzle(start=start, target=target, date=dt.date(2027, 3, day))
        puzzle.clean()
        puzzle.save()
    pairs = []
    while (response := ada.post("/api/practice")).status_code == 200:
        pairs.append(frozenset(ada.next().hint().solve().pair))

    assert "no more ladders" in response.json()["message"]
    assert len(set(pairs)) == len(pairs) > 10
    assert {frozenset(p.pair) for p in Puzzle.objects.all()}.isdisjoint(pairs)


def test_an_open_game_is_not_solved_for_its_player_elsewhere(ada):
    own = hand_out(ada, "cold", "warm").game
    pair = {"start": "cold", "target": "warm"}

    assert ada.get("/api/solve", **pair).json()["code"] == "spoiler"
    assert not any("CORD" in ada.get(page, **pair).text for page in ("/solver", "/worksheet"))
    assert ada.post("/api/games", mode="clued", **pair).json()["code"] == "spoiler"
    with pytest.raises(Refusal, match="practice"):
        ada.practise(**pair).hint()
    assert state(ada.give_up().game)["solution"] is None
    assert Person("Bo").get("/api/solve", **pair).json()["steps"] == 4

    assert ada.next().hint().give_up().game == own
    assert ada.get("/api/solve", **pair).json()["steps"] == 4


def test_chosen_games_are_unrated(ada):
    assert ada.practise().play("cot", "dot", "dog").record()["played"] == 0


def test_a_miss_ends_with_a_tip_that_only_its_player_sees(ada):
    hand_out(ada, "cease", "theme").give_up()

    assert re.search(r"Swap a vowel.* from CEASE to CHASE", ada.ending())
    assert "vowel" not in Person("Bo").get(f"/games/{ada.game}/route").text


@pytest.mark.parametrize(("guests", "accounts"), [(2, 1), (1, 2), (1, 1), (1, 0)])
def test_the_record_with_more_games_stands_on_signing_in(ada, guests, accounts):
    account = Solver("Bo", Player.objects.create(username="bo"))
    for _ in range(guests):
        ada.next().solve()
    for _ in range(accounts):
        account.next().give_up()
    expected = (ada if guests > accounts else account).next()
    record, open_game = expected.record(), expected.game
    (account if expected is ada else ada).next()

    merge(ada.player, account.player)

    assert (account.record(), account.next().game) == (record, open_game)


def test_the_profile_and_the_download_have_it_until_the_account_is_deleted():
    bo = Solver("Bo", Player.objects.create(username="bo"))
    record = bo.next().solve().record()
    data = downloaded(bo)["practice"][0]

    assert f"Level {record['level']}" in Person("Cy").get("/players/bo").text
    assert (data["level"], [g["your_rating"] for g in data["games"]]) == (
        record["level"],
        record["history"],
    )
    delete_account(bo.player)
    assert not PracticeGame.objects.exists()
