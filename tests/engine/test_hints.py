from dataclasses import replace
from itertools import permutations

import pytest

from games.engine import rules
from games.engine.commands import AskHint, Undo
from games.engine.modes import MODES
from games.wording.notes import sentences
from games.wording.refusals import message_of
from solver import english
from solver.words import changed_positions
from tests.engine.support import FREE_MODES, adjacent, begin, play, refusal, tiered

WORDS = tiered("cat cut cot dot dog hat ham")
# BAT is next to the target, BAG. Every other word in -AT is a way to wait.
WAITING_ROOM = tiered("cat hat mat pat rat sat bat bag")
HANDS_OVER = "The direct step would hand your opponent BAG. This won't."


def ask(position, words, seat=None):
    return rules.apply(position, seat or position.turn or 1, AskHint(), words)


def hint(position, words):
    given = ask(ask(position, words), words).hint(position.turn or 1)
    return given.word, sentences(given.notes, position.target)


def first_note(position, words):
    return sentences(ask(position, words).hint(position.turn).notes, position.target)


@pytest.mark.parametrize("mode", FREE_MODES)
def test_asking_again_reveals_the_word_and_costs_no_more(mode):
    once = ask(begin(mode, "cat", "dog", hint_limit=1), WORDS)
    twice = ask(once, WORDS)
    assert [(p.hint(1).word, p.hint(1).revealed) for p in (once, twice)] == [
        ("cot", False),
        ("cot", True),
    ]
    assert ask(twice, WORDS) == twice
    assert (twice.hints_used(1), twice.hints_used(2), twice.hint(2)) == (1, 0, None)


@pytest.mark.parametrize("mode", ["classic", "duel", "coop"])
def test_only_the_player_to_move_may_ask(mode):
    assert refusal(begin(mode, "cat", "dog"), 2, AskHint(), WORDS).code == "not_your_turn"


def test_a_hint_for_an_old_top_word_is_stale():
    position = play(begin("solo", "cat", "dog"), "cot", WORDS)
    assert refusal(position, 1, AskHint("cat"), WORDS).code == "stale"


def test_the_usual_limits():
    limits = {key: mode.hint_limit for key, mode in MODES.items()}
    assert limits == {"classic": 3, "duel": 3, "race": 3, "coop": None, "solo": None, "clued": None}


def test_hints_run_out():
    game = replace(begin("classic", "cat", "dog"), hint_limit=1)
    game = ask(ask(game, WORDS), WORDS)
    assert game.hint(1).word == "cot"
    game = play(game, "cot dot", WORDS)
    assert refusal(game, 1, AskHint(), WORDS).code == "no_hints_left"


def test_each_racer_has_hints_of_their_own():
    position = play(ask(begin("race", "cat", "dog", hint_limit=1), WORDS), "cot", WORDS, seat=1)
    assert refusal(position, 1, AskHint(), WORDS).code == "no_hints_left"
    assert ask(position, WORDS, seat=2).hint(2).word == "cot"


def test_a_game_may_have_no_hints():
    refused = refusal(begin("duel", "cat", "dog", hint_limit=0), 1, AskHint(), WORDS)
    assert (refused.code, message_of(refused)) == ("no_hints_left", "This game has no hints.")


@pytest.mark.parametrize("mode", ["race", "coop", "solo"])
def test_there_is_no_hint_at_a_dead_end(mode):
    position = play(begin(mode, "cat", "dog"), "hat", WORDS, seat=1)
    assert refusal(position, position.turn or 1, AskHint(), WORDS).code == "not_allowed"


def test_a_top_word_reached_another_way_is_paid_for_but_advised_afresh():
    words = tiered("cat cut cot cog hut hug hog dog")
    position = ask(play(begin("solo", "cat", "dog"), "cut", words), words)
    assert position.hint(1).word == "cot"
    position = play(rules.apply(position, 1, Undo("cut"), words), "cot cut", words)
    assert position.hint(1) is None
    position = ask(position, words)
    assert (position.hint(1).word, position.hints_used(1)) == ("hut", 1)


@pytest.mark.parametrize("mode", FREE_MODES)
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (tiered("cat bat bag bog dog", rare="cot dot"), "bat"),
        (tiered("bat bag bog", rare="cot dot", rude="cat dog"), "bat"),
        (tiered("cat dog", rare="bat bag bog", rude="cot dot"), "bat"),
        (tiered("cat dog", rude="bat bag bog cot dot"), "cot"),
        (tiered("cat cot dog", rude="dat dot"), "cot"),
    ],
    ids=["everyday", "ends of any tier", "not rude", "all", "mildest first step"],
)
def test_a_hint_takes_the_mildest_route(mode, words, expected):
    assert hint(begin(mode, "cat", "dog"), words)[0] == expected


@pytest.mark.parametrize("mode", FREE_MODES)
def test_a_hint_gives_the_target_when_it_can_be_played(mode):
    assert hint(begin(mode, "bat", "bag"), WAITING_ROOM) == ("bag", "")


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("classic", ("hat", HANDS_OVER)),
        ("duel", ("hat", f"{HANDS_OVER} The hinted move is a wait, which costs a life.")),
        ("race", ("bat", "")),
        ("coop", ("bat", "")),
        ("solo", ("bat", "")),
    ],
)
def test_a_hint_holds_back_only_against_an_opponent_on_the_same_ladder(mode, expected):
    assert hint(begin(mode, "cat", "bag"), WAITING_ROOM) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (tiered("cat bat bag cut but", rare="hat"), "cut"),
        (tiered("cat bat bag cot cog cug bug mat"), "mat"),
        (tiered("cat bat bag cab", rare="mat", rude="hat"), "mat"),
    ],
    ids=["everyday before near", "then nearest", "in reach, and rare before rude"],
)
def test_which_move_holds_back(words, expected):
    assert hint(begin("classic", "cat", "bag"), words)[0] == expected


@pytest.mark.parametrize("mode", ["classic", "duel"])
def test_with_no_way_to_hold_back_the_hint_says_so_and_gives_the_step(mode):
    word, note = hint(begin(mode, "cat", "bag"), tiered("cat bat bag cab"))
    assert word == "bat"
    assert note.startswith("Every move that keeps BAG in reach lets your opponent play it.")


def test_a_hint_does_not_spend_the_last_life():
    position = play(begin("duel", "cat", "bag"), "hat mat pat rat", WAITING_ROOM)
    assert hint(position, WAITING_ROOM) == (
        "bat",
        "This step lets your opponent play BAG, but a wait would cost your last life.",
    )


def test_a_hint_says_when_holding_back_is_forgiven():
    words = tiered("cat hat bag", rare="bat")
    note = f"{HANDS_OVER} The hinted move costs no life."
    assert hint(begin("duel", "cat", "bag"), words) == ("hat", note)


THE_LONG_WAY = "cat hat hut but bug bag"
LOSES = "would hand your opponent BAG. Another one won't."
OBVIOUS = f"The obvious word there, BAT, {LOSES}"
ELSEWHERE = "The direct step would hand your opponent BAG. There is a word here that won't."


@pytest.mark.parametrize(
    ("mode", "words", "expected"),
    [
        ("classic", WAITING_ROOM, OBVIOUS),
        ("duel", WAITING_ROOM, f"{OBVIOUS} The hinted move is a wait, which costs a life."),
        ("classic", tiered("cat bat bag cut but"), ELSEWHERE),
        ("classic", tiered(THE_LONG_WAY, rare="bat"), f"A rare word there, BAT, {LOSES}"),
        ("classic", tiered(THE_LONG_WAY, rude="bat"), f"One word there {LOSES}"),
        ("solo", WAITING_ROOM, ""),
    ],
    ids=["same letter", "duel", "another letter", "rare", "rude", "no opponent"],
)
def test_the_first_answer_warns_of_a_losing_word_at_its_letter(mode, words, expected):
    assert first_note(begin(mode, "cat", "bag"), words) == expected


def test_no_first_answer_on_the_shipped_list_leads_to_a_losing_word_unwarned():
    words, warned = english(), 0
    for start, target in permutations(["cot", "dog", "cat", "bit", "hog", "dig", "hat", "big"], 2):
        given = ask(begin("classic", start, target), words).hint(1)
        [place] = changed_positions(start, given.word)
        obvious = start[:place] + target[place] + start[place + 1 :]
        loses = obvious != given.word and obvious in words and adjacent(obvious, target)
        assert sentences(given.notes, target).endswith("Another one won't.") == loses, (
            start,
            target,
        )
        warned += loses
    assert warned > 5
