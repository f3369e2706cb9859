"""Finding the fair pairs among a theme's words, and near a pair that does not work."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from games.engine.puzzles.difficulty import FEW_LADDERS, Difficulty, DifficultyScore, detours
from games.engine.puzzles.ends import is_fit_end
from solver import Dictionary
from solver.meanings import clue_for, meaning_of
from solver.routes import distances_to
from solver.shortest import plainest_ladder

PARS = range(3, 8)
_BEST_PAR = 5
_MOST_NEAR_PAIRS = 6


class FairPair(NamedTuple):
    start: str
    target: str
    par: int
    difficulty: Difficulty
    in_common_words: bool
    """Whether they are enough to reach par."""


def fair_pairs(theme: Sequence[str], words: Dictionary) -> list[FairPair]:
    """Each pair once, in the direction of the theme's own order. The best come first."""
    everyday = [word for word in dict.fromkeys(theme) if word in words.everyday]
    found = [
        pair
        for index, start in enumerate(everyday, start=1)
        for pair in _pairs_from(start, everyday[index:], words)
    ]

    def faults(pair: FairPair) -> tuple[object, ...]:
        unfit_ends = 2 - is_fit_end(pair.start) - is_fit_end(pair.target)
        is_dull = not detours(pair.start, pair.target, pair.par)
        strain = abs(pair.par - _BEST_PAR) + is_dull
        return not pair.in_common_words, unfit_ends, strain, words.oddness(pair.start, pair.target)

    return sorted(found, key=faults)


def best_pairs(
    theme: Sequence[str], most: int, words: Dictionary
) -> tuple[list[tuple[FairPair, list[str]]], int]:
    """So many of the fair pairs, each with its ladder, and how many there are in all."""
    pairs = fair_pairs(theme, words)
    ladders = (plainest_ladder(p.start, p.target, words.everyday) or [] for p in pairs[:most])
    return list(zip(pairs, ladders, strict=False)), len(pairs)


def near_pairs(start: str, target: str, words: Dictionary) -> list[FairPair]:
    """Each keeps one end, and has for the other a word of like meaning or else of like spelling."""
    backwards = (p._replace(start=p.target, target=p.start) for p in _near(target, start, words))
    in_turn = chain.from_iterable(zip_longest(_near(start, target, words), backwards))
    pairs = [pair for pair in in_turn if pair]
    if pairs:
        return pairs[:_MOST_NEAR_PAIRS]
    likely = _respelt(start, words), _respelt(target, words)
    return near_pairs(*likely, words) if likely != (start, target) else []


def _near(kept: str, replaced: str, words: Dictionary) -> list[FairPair]:
    if kept not in words.everyday:
        return []
    familiar = words.common if words.is_common(kept) else words.everyday
    ends = filter(is_fit_end, distances_to(kept, familiar, limit=PARS[-1]))
    meaning = _terms(meaning_of(replaced, words).text)

    def unlikeness(pair: FairPair) -> tuple[object, ...]:
        links = (pair.target in meaning) + (replaced in _terms(clue_for(pair.target, words)))
        return -links, -SequenceMatcher(None, replaced, pair.target).ratio()

    pairs = _pairs_from(kept, [end for end in ends if end != replaced], words)
    return sorted(pairs, key=unlikeness)[:_MOST_NEAR_PAIRS]


def _terms(text: str | None) -> set[str]:
    return set(re.findall("[a-z]+", (text or "").lower()))


def _respelt(word: str, words: Dictionary) -> str:
    if word in words.everyday:
        return word
    return next(iter(get_close_matches(word, words.common.graph(len(word)).words, 1)), word)


def _pairs_from(start: str, targets: Sequence[str], words: Dictionary) -> Iterator[FairPair]:
    """Three searches serve all the targets, where solving each pair would take one apiece."""
    if not any(len(target) == len(start) for target in targets):
        return
    accepted, everyday, common = (
        distances_to(start, each, limit=PARS[-1]) for each in (words, words.everyday, words.common)
    )
    for target in targets:
        if (par := accepted.get(target, 0)) in PARS and everyday.get(target) == par:
            count = sum(islice(_ladders(target, accepted, words), FEW_LADDERS + 1))
            score = DifficultyScore(par, detours(start, target, par), count, fair=True)
            yield FairPair(start, target, par, score.difficulty, common.get(target) == par)


def _ladders(word: str, distances: Mapping[str, int], words: Dictionary) -> Iterator[int]:
    """A 1 for each shortest ladder from `word` to where the distances are measured from."""
    if distances[word] == 0:
        yield 1
        return
    for nearer in words.neighbours(word):
        if distances.get(nearer) == distances[word] - 1:
            yield from _ladders(nearer, distances, words)
