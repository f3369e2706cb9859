"""What an edit to the word list does to packs, past days and games under way."""

import pytest

from games.curation.word_edits import apply_edit, plan_edit
from games.daily.services import ensure_attempt
from games.engine.commands import Play
from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.engine.rules import advice_for
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.services import create_game, run_command
from games.players.models import Player
from games.puzzles.models import Pack, Puzzle
from games.puzzles.packs import listed_packs
from games.words.wordlist import site_words
from solver.words import Tier
from tests.curation.support import WORDS, puzzle, text_of
from tests.puzzles.fixtures import day


@pytest.fixture
def small_list(db, clock, use_dictionary):
    """CAT to DOG is 3 steps by way of COT and DOT, and 4 without them."""
    use_dictionary("cat cot dot dog bat bag bog")


def preview(client, words, change):
    return text_of(client.get(WORDS, {"words": words, "change": change}))


def edit(client, words, change):
    return text_of(client.post(WORDS, {"words": words, "change": change}, follow=True))


def begin(of, **terms):
    seat = Seat(number=1, player=Player.objects.create(username=f"p{Player.objects.count()}"))
    return create_game(Game.of(MODES["solo"], of.solved(), **terms), [seat]).game


def climb(game, *words):
    for word in words:
        top = LoadedGame.read(game.pk).position.ladder()[-1]
        run_command(game.pk, 1, word, Play(word, top))


def pack_pars():
    return {
        (pack.title, each.pair): each.par for pack in listed_packs("en") for each in pack.entries
    }


@pytest.mark.parametrize("change", ["remove", "rude"])
@pytest.mark.slow
def test_a_preview_names_each_puzzle_that_a_shipped_pack_would_lose(curator, change):
    before, shown = pack_pars(), preview(curator, "wok", change)
    done = edit(curator, "wok", change)

    [(pack, (start, target))] = [key for key, par in pack_pars().items() if par != before[key]]
    assert pack == "In the kitchen"
    assert f"{start} to {target}</th> <td>{pack}".lower() in shown.lower()
    assert "Leaves the pack.</strong> WOK is not in the word list." in shown
    assert "is left out of “In the kitchen”" in done
    assert "Broken: 1." in done
    assert "It can be solved again" in preview(curator, "wok", "restore")


def test_no_pack_puzzle_whose_par_changes_is_missed(db, clock):
    before, plan = (
        pack_pars(),
        plan_edit(dict.fromkeys(["cot", "core", "bare", "lane", "sore"]), "en"),
    )
    apply_edit(plan)

    changed = {key: par for key, par in pack_pars().items() if par != before[key]}
    told = {
        (each.pack, each.after.pair): None if each.breaks else each.after.par
        for each in plan.in_packs
        if each.breaks or each.after.par != each.before.par
    }
    assert changed
    assert told == changed


def test_a_preview_covers_a_pack_that_is_not_published(curator, small_list):
    pack = Pack.objects.create(title="Pets", slug="pets", published=False)
    pack.puzzles.create(start="cat", target="dog")

    assert "<td>Pets</td> <td> Par goes from 3 to 4." in preview(curator, "cot", "remove")


@pytest.mark.parametrize(("change", "family"), [("remove", False), ("rude", True)])
def test_a_past_day_can_still_be_solved_at_par(curator, small_list, settings, change, family):
    settings.LADDER_FAMILY = family
    puzzle("cat dog", -1)

    assert "COT stays playable on this day." in preview(curator, "cot", change)
    edit(curator, "cot", change)
    attempt = ensure_attempt(Player.objects.create(username="late"), day(-1), "en").game.attempt
    climb(attempt.game, "cot", "dot", "dog")

    attempt.refresh_from_db()
    assert (attempt.game.par, attempt.over_par) == (3, 0)
    assert "cot" not in site_words("en")


def test_a_past_day_with_another_ladder_at_par_lets_the_word_go(curator, small_list):
    puzzle("cat dog", -1)
    edit(curator, "cog", "everyday")

    assert "stays playable" not in preview(curator, "dot", "remove")
    edit(curator, "dot", "remove")

    assert Puzzle.objects.get().solution == ["cat", "cot", "cog", "dog"]
    with pytest.raises(Refusal, match=r"not_a_word .*'dot'"):
        climb(
            ensure_attempt(Player.objects.create(username="late"), day(-1), "en").game, "cot", "dot"
        )


@pytest.mark.parametrize(("tier", "family"), [(None, False), (Tier.RUDE, True)])
def test_a_game_under_way_keeps_its_par_ladder_and_no_other_word(small_list, tier, family):
    game = begin(puzzle("cat dog"), family=family)

    apply_edit(plan_edit({"cot": tier, "bat": tier}, "en"))

    assert advice_for(LoadedGame.read(game.pk).position, 1, site_words("en")).word == "cot"
    with pytest.raises(Refusal, match=r"not_a_word .*'bat'"):
        climb(game, "bat")
    climb(game, "cot", "dot", "dog")
    assert Game.objects.get().reason == "reached_target"


@pytest.mark.parametrize("tier", [None, Tier.RARE])
def test_an_everyday_par_that_is_out_of_reach_is_no_longer_claimed(small_list, tier):
    apply_edit(plan_edit({"cot": Tier.RARE}, "en"))
    game = begin(past := puzzle("cat dog", -1))
    assert (past.everyday_par, game.everyday_par) == (4, 4)

    apply_edit(plan_edit({"bag": tier}, "en"))

    for model in (Puzzle, Game):
        assert model.objects.values_list("par", "everyday_par").get() == (3, None)


def test_a_puzzle_that_stays_broken_gives_the_reason_that_holds_now(curator, small_list):
    puzzle("cat dog", 1)
    edit(curator, "dog dot bog", "remove")

    edit(curator, "dog", "restore")

    assert Puzzle.objects.get().fault_message == "No ladder joins CAT to DOG. Day lost: 2 Mar 2027."


def test_making_a_word_of_a_coming_daily_rude_is_warned_of(curator, small_list):
    puzzle("cat dog", 1)
    warning = "DOG is a rude word, and every player of CAT to DOG will see it."

    assert warning in preview(curator, "dog", "rude")
    assert warning in edit(curator, "dog", "rude")
