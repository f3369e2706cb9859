"""A Duel's last chance, against a search that knows nothing but the rules."""

from itertools import product
from random import Random

import pytest

from games.engine import rules
from games.engine.analysis.review import review
from games.engine.commands import Resign
from games.engine.notes import LastChance
from games.wording.notes import comment
from solver import english
from tests.engine.support import begin, count_steps, options, play, tiered

# Seat 1 stands two steps from DOG at COT. COB is the one way to wait, and COG hands over the win.
ONE_WAIT = tiered("cat cot cob cog dog")


def winning_moves(position, words):
    for word in options(position.ladder(), words):
        if is_won(play(position, word, words), position.turn, words):
            yield word


def is_won(position, seat, words):
    if position.outcome:
        return position.outcome.winner == seat
    replies = (play(position, word, words) for word in options(position.ladder(), words))
    return (any if position.turn == seat else all)(is_won(each, seat, words) for each in replies)


def random_duel(seed):
    random = Random(seed)
    while True:
        listed = random.sample(["".join(each) for each in product("abc", "abc", "abc")], 13)
        words = tiered(" ".join(listed[:9]), rare=" ".join(listed[9:]))
        if 3 <= count_steps(listed[:1], listed[1], words) <= 6:
            break
    positions = [begin("duel", *listed[:2])]
    while not positions[-1].outcome:
        word = random.choice(options(positions[-1].ladder(), words))
        positions.append(play(positions[-1], word, words))
    return positions, words


@pytest.mark.parametrize("seed", range(60))
def test_it_is_the_last_move_that_could_have_won(seed):
    (*positions, game), words = random_duel(seed)
    (ladder,) = review(game, words)
    if not game.outcome.winner:
        assert ladder.last_chance is None
        return
    loser = 3 - game.outcome.winner
    chances = [
        (len(before.moves), moves)
        for before in positions
        if before.turn == loser and (moves := list(winning_moves(before, words)))
    ]
    if not chances:
        assert (ladder.last_chance, ladder.turning_point) == (LastChance(loser), None)
        return
    played, moves = chances[-1]
    assert (ladder.last_chance.moves_before, ladder.turning_point) == (played, played + 1)
    assert ladder.steps[played + 1].better == ladder.last_chance.word
    assert ladder.last_chance.word in moves


def test_the_turning_point_names_the_move_that_would_have_won():
    (ladder,) = review(play(begin("duel", "cot", "dog"), "cog dog", ONE_WAIT), ONE_WAIT)
    assert comment(ladder.steps[ladder.turning_point], "dog") == (
        "COG lets the win go. COB wins, whatever the reply."
    )


@pytest.mark.parametrize(
    ("moves", "expected"), [("", LastChance(1, 0, "cob")), ("cob", LastChance(1, 1))]
)
def test_whoever_resigns_a_won_game_is_told_so(moves, expected):
    game = rules.apply(play(begin("duel", "cot", "dog"), moves, ONE_WAIT), 1, Resign(), ONE_WAIT)
    (ladder,) = review(game, ONE_WAIT)
    assert (ladder.last_chance, ladder.turning_point) == (expected, None)


def test_a_win_by_a_rude_word_is_neither_named_nor_denied():
    words = tiered("cot cog dog", rude="cob")
    (ladder,) = review(play(begin("duel", "cot", "dog"), "cog dog", words), words)
    assert ladder.last_chance == LastChance(1, is_sure=False)


def test_a_search_that_runs_out_of_effort_does_not_say_that_there_was_none(monkeypatch):
    monkeypatch.setattr("games.engine.modes.duel.MOST_MOVES_TRIED", 10)
    game = rules.apply(begin("duel", "cold", "warm"), 1, Resign(), english())
    assert review(game, english())[0].last_chance == LastChance(1, is_sure=False)


def test_a_line_too_long_to_follow_leaves_it_unsure():
    corridor = ["a" * 45]
    for letter, place in product("bcdefghijklmnopqrstuvwxyz", range(45)):
        corridor.append(corridor[-1][:place] + letter + corridor[-1][place + 1 :])
    words = tiered(" ".join(corridor))
    game = rules.apply(begin("duel", corridor[0], corridor[-1]), 1, Resign(), words)

    assert game.mode.last_chance(game, words) == LastChance(1, is_sure=False)
