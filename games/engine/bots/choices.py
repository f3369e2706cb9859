"""Choosing a bot's next command, and how long it seems to think."""

from math import inf
from random import Random

from games.engine.analysis.distance_map import DistanceMap
from games.engine.analysis.lookahead import Lookahead, Side
from games.engine.bots.strengths import STYLES, Strength, Style
from games.engine.commands import Command, Play, Resign, Undo
from games.engine.ladders import is_full, legal_moves
from games.engine.position import Position
from games.engine.values import opponent
from solver import Dictionary
from solver.words import Tier, letters_matched


def choose(
    position: Position, seat: int, strength: Strength, words: Dictionary, random: Random
) -> Command:
    """A command that the rules accept from `seat`, which must be free to move."""
    ladder, target = position.ladder(seat), position.target
    top = ladder[-1]
    moves = legal_moves(ladder, words)
    if target in moves:
        return Play(target, top)
    if is_full(ladder):
        return Resign()
    random.shuffle(moves)  # from here on, the first of equals is a random one

    distances = DistanceMap(ladder, target, words)
    if any(distances.distance(word, Tier.RUDE) < inf for word in moves):
        return Play(_pick(position, seat, STYLES[strength], moves, distances, random), top)
    if position.mode.allows_undo and len(ladder) > 1:
        return Undo(top)
    # Only an edit to the word list leaves a game here. A move ends it, if there is one.
    if moves and position.mode.contested:
        return Play(min(moves, key=words.tier), top)
    return Resign()


def choose_by_seed(
    position: Position, seat: int, strength: Strength, seed: int, words: Dictionary
) -> Command:
    """`choose`, as a worker process is asked for it."""
    return choose(position, seat, strength, position.accepted(words), Random(seed))


def pause(position: Position, strength: Strength, random: Random) -> float:
    """Seconds to wait before the next command, as a person would."""
    if position.turn:
        return random.uniform(1, 2)
    return STYLES[strength].pace * random.triangular(0.75, 1.25)


def _pick(
    position: Position,
    seat: int,
    style: Style,
    moves: list[str],
    distances: DistanceMap,
    random: Random,
) -> str:
    mode, tier = position.mode, distances.words.tier
    hurried = len(position.moves) + 1 >= mode.bots_hurry_from
    # It goes beyond its own words only where they have no route, and then by no more than it must.
    plainest = Tier.EVERYDAY if hurried else style.vocabulary
    top = distances.ladder[-1]
    needed = next(t for t in Tier if t >= plainest and distances.distance(top, t) < inf)
    direct = min(
        (word for word in moves if tier(word) <= needed),
        key=lambda word: (distances.distance(word, needed), tier(word), distances.steps_left(word)),
    )
    if hurried:
        return direct

    known = [word for word in moves if tier(word) <= style.vocabulary and word != direct]
    if random.random() < style.impulse:
        # A slip wastes a step but never loses the way, or a Race against it could drag on.
        tempting = [
            w for w in known if distances.distance(w, needed) <= distances.distance(top, needed)
        ]
        return _most_like(position.target, [*tempting, direct], random)
    if not mode.contested:
        return direct

    own = Side(mode.lives(position, seat), style.vocabulary)
    other = Side(mode.lives(position, opponent(seat)), Tier.EVERYDAY)
    scores = Lookahead(distances).scores([direct, *known], own, other, style.foresight)
    return min(scores, key=lambda word: (-scores[word], *_preference(word, own, distances)))


def _most_like(target: str, choices: list[str], random: Random) -> str:
    """Go by the letters, as people do: each that matches the target makes a word more tempting."""
    weights = [3.0 ** letters_matched(word, target) for word in choices]
    return random.choices(choices, weights)[0]


def _preference(word: str, own: Side, distances: DistanceMap) -> tuple[float, ...]:
    """Among moves worth the same: stay in the game, give nothing away, get closer, be plain."""
    left = distances.steps_left(word)
    idle = not left.closer_than(distances.steps_left(distances.ladder[-1]))
    fatal, gift = idle and own.lives == 1, left.all_words == 1
    return fatal, gift, idle, distances.words.tier(word), left.shown or inf
