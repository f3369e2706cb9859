"""Finding the fair pairs among a theme's words, and near a pair that does not work."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from typing import NamedTuple

from games.engine.puzzles.difficulty import FEW_LADDERS, Difficulty, DifficultyScore, detours
from solver import Dictionary
from solver.languages import Language
from solver.meanings import clue_for, meaning_of
from solver.routes import distances_to
from solver.shortest import plainest_ladder

PARS = range(3, 8)
_BEST_PAR = 5
_MOST_NEAR_PAIRS = 6
_MOST_USES = 25  # a term that is in more clues than this links nothing


class FairPair(NamedTuple):
    start: str
    target: str
    par: int
    difficulty: Difficulty
    in_common_words: bool
    """Whether they are enough to reach par."""


class BestPairs(NamedTuple):
    ladders: dict[FairPair, list[str]]
    total: int
    """How many fair pairs there are, these included."""


def fair_pairs(theme: Sequence[str], words: Dictionary) -> list[FairPair]:
    """Each pair once, in the direction of the theme's own order. The best come first."""
    everyday = [word for word in dict.fromkeys(theme) if word in words.everyday]
    found = [
        pair
        for index, start in enumerate(everyday, start=1)
        for pair in _pairs_from(start, everyday[index:], words)
    ]

    def faults(pair: FairPair) -> tuple[object, ...]:
        unfit_ends = 2 - sum(map(words.language.is_fit_end, pair[:2]))
        is_dull = not detours(pair.start, pair.target, pair.par)
        strain = abs(pair.par - _BEST_PAR) + is_dull
        return not pair.in_common_words, unfit_ends, strain, words.oddness(pair.start, pair.target)

    return sorted(found, key=faults)


def best_pairs(theme: Sequence[str], most: int, words: Dictionary) -> BestPairs:
    pairs = fair_pairs(theme, words)
    ladders = {p: plainest_ladder(p.start, p.target, words.everyday) or [] for p in pairs[:most]}
    return BestPairs(ladders, len(pairs))


def near_pairs(start: str, target: str, words: Dictionary) -> list[FairPair]:
    """Each keeps one end. For the other it has a word of like meaning, or else of like spelling."""
    backwards = [p._replace(start=p.target, target=p.start) for p in _from(target, words)]
    wanted = {start, target} | _terms(meaning_of(start, words).text, meaning_of(target, words).text)

    def unlikeness(pair: FairPair) -> tuple[float, float, int]:
        new, old = (pair.target, target) if pair.start == start else (pair.start, start)
        # Words are linked by the terms that their meanings share, and by rare terms most.
        shared = wanted & _terms(new, clue_for(new, words))
        uses = [_uses(words.language)[term] for term in shared]
        link = sum(1 / max(count, 2) for count in uses if count <= _MOST_USES)
        return -link, -SequenceMatcher(None, old, new).ratio(), abs(pair.par - _BEST_PAR)

    found = {frozenset(p[:2]): p for p in (*backwards, *_from(start, words))}
    found.pop(frozenset((start, target)), None)
    if found:
        return sorted(found.values(), key=unlikeness)[:_MOST_NEAR_PAIRS]
    likely = _respelt(start, words), _respelt(target, words)
    return near_pairs(*likely, words) if likely != (start, target) else []


def _from(kept: str, words: Dictionary) -> list[FairPair]:
    if kept not in words.everyday:
        return []
    familiar = words.common if words.is_common(kept) else words.everyday
    ends = filter(words.language.is_fit_end, distances_to(kept, familiar, limit=PARS[-1]))
    return list(_pairs_from(kept, list(ends), words))


def _terms(*texts: str | None) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", " ".join(filter(None, texts)).lower()))


@cache
def _uses(language: Language) -> Counter[str]:
    """In how many clues each term stands."""
    return Counter(term for clue in language.clues.values() for term in _terms(clue))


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
            count = _few_ladders(target, accepted, words)
            score = DifficultyScore(par, detours(start, target, par), count, fair=True)
            yield FairPair(start, target, par, score.difficulty, common.get(target) == par)


def _few_ladders(word: str, distances: Mapping[str, int], words: Dictionary) -> int:
    """The shortest ladders from `word` to distance 0, counted until there are more than a few."""
    count = int(distances[word] == 0)
    for nearer in words.neighbours(word):
        if count <= FEW_LADDERS and distances.get(nearer) == distances[word] - 1:
            count += _few_ladders(nearer, distances, words)
    return count
