"""Random games, plain and Stretch, on small random word lists, against an independent oracle."""

import json
import re
from contextlib import suppress
from itertools import product
from math import inf
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import rules
from games.engine.analysis.review import review
from games.engine.bots import Strength, choose
from games.engine.commands import AskHint, DeclineTie, OfferTie, Play, Resign, Undo
from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.engine.values import Termination, opponent
from games.wording.notes import comment
from solver import Dictionary
from solver.words import Tier
from tests.engine.support import FREE_MODES, adjacent, begin, count_steps, options, play

# No two of these letters spell a part of any message or field name.
UNIVERSE = ["".join(letters) for letters in product("jqxz", repeat=3)]
STRETCHED = ["".join(letters) for size in (2, 3, 4) for letters in product("jqx", repeat=size)]
every_mode = pytest.mark.parametrize("mode", FREE_MODES)


def seeds(test):
    return settings(max_examples=50)(given(seed=st.integers(0, 2**32))(test))


def set_up(mode, random):
    """A valid puzzle, on a list sparse enough for dead ends and mixed enough for every tier."""
    stretch = random.random() < 0.4
    while True:
        chosen = random.sample(STRETCHED if stretch else UNIVERSE, random.randint(10, 30))
        words = Dictionary.tiered({w: random.choices(list(Tier), [6, 3, 1])[0] for w in chosen})
        words = words.with_stretch(stretch)
        start, target = chosen[:2]
        if 1 < count_steps([start], target, words) < inf:
            return begin(mode, start, target), words


def history(position, words, random):
    """Every position of a game of random commands, legal or not, to its end."""
    positions = [position]
    for _ in range(40):
        seat = random.choice(position.mode.seats)
        ladder = position.ladder(seat)
        word = random.choice(options(ladder, words) or UNIVERSE)
        commands = [Play(word, ladder[-1]), Undo(ladder[-1]), AskHint(), OfferTie(), DeclineTie()]
        with suppress(Refusal):
            position = rules.apply(
                position, seat, *random.choices(commands, [30, 5, 3, 1, 1]), words
            )
            positions.append(position)
        if position.outcome:
            return positions
    return [*positions, rules.apply(position, 1, Resign(), words)]


def random_game(mode, seed):
    random = Random(seed)
    position, words = set_up(mode, random)
    return history(position, words, random), words


def counts(ladder, target, words):
    return [count_steps(ladder, target, words, tier) for tier in (Tier.RUDE, Tier.EVERYDAY)]


def is_safe(ladder, word, target, words):
    before, after = counts(ladder, target, words), counts([*ladder, word], target, words)
    return after[0] < before[0] or after[1] < before[1]


@every_mode
@seeds
def test_a_game_ends_and_replays_from_its_moves(mode, seed):
    (first, *_, last), words = random_game(mode, seed)
    replayed = first
    for move in last.moves:
        replayed = play(replayed, move.word, words, move.seat)
    assert last.outcome
    assert replayed.moves == last.moves
    by_choice = last.outcome.reason in (Termination.RESIGNED, Termination.AGREED)
    assert replayed.outcome == (None if by_choice else last.outcome)


@seeds
def test_classic_is_tied_exactly_when_no_ladder_is_left(seed):
    positions, words = random_game("classic", seed)
    for position in positions:
        ladder, reason = position.ladder(), position.outcome and position.outcome.reason
        if count_steps(ladder, position.target, words) == inf:
            assert reason == ("cut_off" if options(ladder, words) else "no_moves")
            assert position.outcome.winner is None
        else:
            assert reason not in ("cut_off", "no_moves")


@seeds
def test_duel_keeps_the_score_that_the_rules_describe(seed):
    (*_, game), words = random_game("duel", seed)
    ladder, target, lives, forgiven = [game.start], game.target, {1: 3, 2: 3}, set()
    for move in game.moves:
        assert all(lives.values())
        assert count_steps(ladder, target, words) < inf
        if not is_safe(ladder, move.word, target, words):
            plain = [w for w in options(ladder, words) if w == target or w in words.everyday]
            if move.seat in forgiven or any(is_safe(ladder, w, target, words) for w in plain):
                lives[move.seat] -= 1
            else:
                forgiven.add(move.seat)
        ladder.append(move.word)

    assert lives == {seat: game.mode.seat_facts(game, seat)["lives"] for seat in lives}
    if ladder[-1] == target:
        assert game.outcome.winner == game.moves[-1].seat
    elif not all(lives.values()) or count_steps(ladder, target, words) == inf:
        assert game.outcome.winner == (None if lives[1] == lives[2] else max(lives, key=lives.get))
        assert (game.outcome.reason == "out_of_lives") == (not all(lives.values()))
    else:
        assert game.outcome.reason in ("resigned", "agreed")


@pytest.mark.parametrize("mode", ["race", "coop", "solo"])
@seeds
def test_a_dead_end_is_shown_exactly_when_no_ladder_is_left(mode, seed):
    (*positions, _), words = random_game(mode, seed)
    for position in positions:
        stuck = count_steps(position.ladder(1), position.target, words) == inf
        assert position.mode.facts(position, 1, words)["dead_end"] == stuck


@seeds
def test_nobody_sees_a_racers_words_before_the_end(seed):
    (*positions, _), words = random_game("race", seed)
    for position, viewer in product(positions, [None, 1, 2]):
        mode = position.mode
        seen = [position.ladder(viewer), mode.facts(position, viewer, words)]
        seen += [mode.seat_facts(position, seat) for seat in mode.seats]
        seen += [move.word for move in mode.moves_of(position, viewer)]
        own = {move.word for move in position.moves if move.seat == viewer}
        assert {*re.findall(r"\w+", json.dumps(seen))} & {*words} == {position.start, *own}


@every_mode
@seeds
def test_a_hint_can_be_played_and_keeps_the_target_in_reach(mode, seed):
    positions, words = random_game(mode, seed)
    for position in positions[:-1:3]:
        seat = position.turn or 1
        ladder, advice = position.ladder(seat), position.mode.advise(position, seat, words)
        assert (advice is None) == (count_steps(ladder, position.target, words) == inf)
        if advice:
            assert advice.word in options(ladder, words)
            assert count_steps([*ladder, advice.word], position.target, words) < inf


@every_mode
@seeds
def test_every_mistake_has_a_move_that_is_better(mode, seed):
    (*_, game), words = random_game(mode, seed)
    target = game.target
    for reviewed in review(game, words):
        ladder = game.ladder(reviewed.seat)
        assert [step.word for step in reviewed.steps] == ladder
        assert reviewed.turning_point is None or reviewed.steps[reviewed.turning_point].better
        for index, step in enumerate(reviewed.steps):
            assert comment(step, target)
            assert step.mistake == (step.better is not None)
            if step.mistake:
                before = ladder[:index]
                assert step.better in set(options(before, words)) - {step.word}
                wasted = not is_safe(before, step.word, target, words)
                gains = wasted and is_safe(before, step.better, target, words)
                lost = adjacent(step.word, target) or step.steps_left is None
                saves = game.mode.contested and lost and not adjacent(step.better, target)
                wins = index == reviewed.turning_point and reviewed.last_chance  # test_last_chance
                assert step.better == target or gains or saves or wins


@pytest.mark.parametrize("mode", [key for key, mode in MODES.items() if mode.allows_bot])
@seeds
def test_bots_finish_any_game_legally_while_words_leave_the_list(mode, seed):
    random = Random(seed)
    position, words = set_up(mode, random)
    strengths = dict(zip((1, 2), random.choices(list(Strength), k=2), strict=True))
    seat = 2
    for _ in range(200):
        seat = opponent(seat)
        command = choose(position, seat, strengths[seat], position.accepted(words), random)
        position = rules.apply(position, seat, command, words)
        if position.outcome:
            break
        if random.random() < 0.3:
            words = words.edited({random.choice(UNIVERSE): None})
    assert position.outcome
    assert review(position, position.accepted(words))
