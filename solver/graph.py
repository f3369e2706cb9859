"""Words, joined where they are one step apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from threading import Lock

from solver.words import Tier, one_sigma

Neighbours = tuple[int, ...]


class WordGraph:
    """Words of one length, by integer id. Neighbours run by position and then alphabetically."""

    def __init__(self, tiers: Mapping[str, Tier]) -> None:
        self.words = sorted(tiers)
        self.ids = {word: index for index, word in enumerate(self.words)}
        self.above = {
            up_to: frozenset(index for word, index in self.ids.items() if tiers[word] > up_to)
            for up_to in Tier
        }
        self.adjacent = self._join()

    def ids_of(self, words: Iterable[str]) -> set[int]:
        """The ids of those of `words` that are in the graph."""
        return {self.ids[word] for word in words if word in self.ids}

    def around(self, indices: Iterable[int]) -> list[int]:
        """The neighbours of all of `indices`, with repeats: one set at the end is the quickest."""
        adjacent = self.adjacent
        neighbours: list[int] = []
        for index in indices:
            neighbours += adjacent[index]
        return neighbours

    def _join(self) -> list[Neighbours] | dict[int, Neighbours]:
        return list(self._changes(self.words).values())

    def _changes(self, words: list[str]) -> dict[int, Neighbours]:
        """Join the words that are alike but for one position, without comparing any two."""
        indices = [self.ids[word] for word in words]
        adjacent: dict[int, Neighbours] = dict.fromkeys(indices, ())
        for position in range(len(words[0]) if words else 0):
            before, after = slice(position), slice(position + 1, None)
            firsts: dict[str, int] = {}
            others: defaultdict[int, list[int]] = defaultdict(list)  # most are alone: no list
            for word, index in zip(words, indices, strict=True):
                first = firsts.setdefault(word[before] + word[after], index)
                if first != index:
                    others[first].append(index)
            for first, rest in others.items():
                group = (first, *rest)
                for place, index in enumerate(group):
                    adjacent[index] += group[:place] + group[place + 1 :]
        return adjacent


class StretchGraph(WordGraph):
    """Words of every length. After a word's changes come its drops, and then its additions.

    Joining them all takes a second or two, and few searches go far. So a word is joined when a
    search comes to it, and the rest of its length once that has become the cheaper way.
    """

    def _join(self) -> dict[int, Neighbours]:
        self._alphabet = sorted(set(one_sigma("".join(self.words))))
        is_greek = "σ" in self._alphabet
        self._by_letters = {one_sigma(w): n for w, n in self.ids.items()} if is_greek else self.ids
        # Trying every letter on this many words costs about as much as joining them all.
        counts = Counter(map(len, self.words))
        self._singly = {n: 2 * count // len(self._alphabet) for n, count in counts.items()}
        return _FilledOnDemand(self._join_from)

    def _join_from(self, index: int) -> dict[int, Neighbours]:
        length = len(self.words[index])
        self._singly[length] -= 1
        return self._join_length(length) if self._singly[length] < 0 else self._join_one(index)

    def _join_one(self, index: int) -> dict[int, Neighbours]:
        word, alphabet = one_sigma(self.words[index]), self._alphabet
        gaps = [(word[:position], word[position:]) for position in range(len(word) + 1)]
        holes = [(head, tail[1:]) for head, tail in gaps[:-1]]
        tried = [f"{head}{letter}{tail}" for head, tail in holes for letter in alphabet]
        tried += [head + tail for head, tail in holes]
        tried += [f"{head}{letter}{tail}" for head, tail in gaps for letter in alphabet]
        found = dict.fromkeys(map(self._by_letters.get, tried))
        return {index: tuple(other for other in found if other is not None and other != index)}

    def _join_length(self, length: int) -> dict[int, Neighbours]:
        words, longer = ([w for w in self.words if len(w) == n] for n in (length, length + 1))
        adjacent = self._changes(words)
        for long, short in self._drops(words):
            if short not in adjacent[long]:  # MEET drops to MET in two ways
                adjacent[long] += (short,)
        for long, short in self._drops(longer):
            if long not in adjacent[short]:
                adjacent[short] += (long,)
        return adjacent

    def _drops(self, words: list[str]) -> list[tuple[int, int]]:
        ids, spelt = self._by_letters, list(map(one_sigma, words))
        return [
            (ids[word], ids[shorter])
            for position in range(len(words[0]) if words else 0)
            for word in spelt
            if (shorter := word[:position] + word[position + 1 :]) in ids
        ]


class _FilledOnDemand(dict[int, Neighbours]):
    def __init__(self, find_with: Callable[[int], dict[int, Neighbours]]) -> None:
        self._find_with, self._lock = find_with, Lock()

    def __missing__(self, index: int) -> Neighbours:
        with self._lock:  # a class's first requests come together
            if index not in self:
                self.update(self._find_with(index))
        return self[index]
