"""On the shipped list, from words that have a rude word as a neighbour, to targets beyond it."""

from functools import cache
from random import Random

import pytest

from games.engine import rules
from games.engine.analysis.review import review
from games.engine.bots import Strength, choose
from games.engine.commands import Resign
from games.engine.ladders import legal_moves, next_to
from solver import english, shortest_ladder
from solver.words import Tier
from tests.engine.support import begin, play

WORDS = english()


def polite(words):
    return [word for word in words if WORDS.tier(word) is not Tier.RUDE]


@cache
def temptations():
    """Pairs with a rude word on a shortest ladder, and a longer or equal way without one."""
    random, pairs = Random(1), []
    for rude in sorted(w for w in WORDS if WORDS.tier(w) is Tier.RUDE and len(w) <= 4):
        around = polite(WORDS.neighbours(rude))
        apart = [(a, b) for a in around for b in around if a != b and not next_to(a, b)]
        if apart and shortest_ladder(*(pair := random.choice(apart)), WORDS, up_to=Tier.RARE):
            pairs.append(pair)
    assert len(pairs) >= 25
    return random.sample(pairs, 25)


def check(offered, position):
    """Only a rude word that is the one way to keep the win from an opponent may be offered."""
    if WORDS.tier(offered) is Tier.RUDE:
        assert position.mode.contested
        ladder, target = position.ladder(), position.target
        for word in polite(legal_moves(ladder, WORDS)):
            assert next_to(word, target) or not shortest_ladder(word, target, WORDS, used=ladder)


@pytest.mark.parametrize("mode", ["classic", "duel", "race"])
def test_hints_and_reviews(mode, monkeypatch):
    monkeypatch.setattr("games.engine.modes.duel.MOST_MOVES_TRIED", 2000)  # it reviews so many
    random = Random(1)
    for pair in temptations():
        position = begin(mode, *pair)
        check(position.mode.advise(position, 1, WORDS).word, position)
        game = play(position, random.choice(WORDS.neighbours(position.start)), WORDS, seat=1)
        game = game if game.outcome else rules.apply(game, 1, Resign(), WORDS)
        if better := review(game, WORDS)[0].steps[1].better:
            check(better, position)


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("mode", ["duel", "race"])
def test_bots(mode, strength):
    random = Random(1)
    chosen = [choose(begin(mode, *p), 1, strength, WORDS, random).word for p in temptations()]
    assert chosen == polite(chosen)
