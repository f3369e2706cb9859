"""The search is held to a plain one written here, and everything else to the search."""

from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from solver import Dictionary, shortest_ladder
from solver.routes import components, distances_to
from solver.search import search
from solver.shortest import ShortestLadders
from solver.words import Tier

tiers = st.sampled_from(Tier)


@st.composite
def puzzles(draw):
    """Two words and a dictionary, from sparse to dense, so that ladders are long, many or none."""
    alphabet, length = draw(st.sampled_from([("abñd", 3), ("abc", 4), ("ab", 6), ("abcd", 1)]))
    random = draw(st.randoms(use_true_random=True))
    possible = ["".join(letters) for letters in product(alphabet, repeat=length)]
    chosen = random.sample(possible, max(2, int(len(possible) * random.uniform(0.2, 0.7))))
    words = {word: random.choices(list(Tier), weights=(4, 1, 1))[0] for word in chosen}
    used = random.sample(chosen, random.randrange(3))
    return random.choice(chosen), random.choice(chosen), Dictionary.tiered(words), used


def differences(word, other):
    return [place for place in range(len(word)) if word[place] != other[place]]


def plain_search(start, end, allowed):
    """The first ladder and the longest queue, from lists and by comparing every two words."""
    queue, seen, longest = [[start]], {start}, 1
    while queue:
        ladder = queue.pop(0)
        if ladder[-1] == end:
            return ladder, longest
        changes = sorted((differences(ladder[-1], word), word) for word in allowed - seen)
        onward = [word for places, word in changes if len(places) == 1]
        seen.update(onward)
        queue += [[*ladder, word] for word in onward]
        longest = max(longest, len(queue))
    return None, longest


def every_shortest_ladder(start, end, words):
    """By brute force: every walk as long as the search's ladder that could still arrive."""
    walks = [[start]]
    for left in reversed(range(len(search(start, end, words).ladder or ()) - 1)):
        walks = [
            [*walk, word]
            for walk in walks
            for word in words.neighbours(walk[-1])
            if word not in walk and len(differences(word, end)) <= left
        ]
    return [walk for walk in walks if walk[-1] == end]


@given(puzzles(), tiers)
def test_the_search_agrees_with_a_plain_one(puzzle, up_to):
    start, end, words, used = puzzle
    allowed = {word for word in words if word == end or words.tier(word) <= up_to} - set(used)
    assert search(start, end, words, used=used, up_to=up_to) == plain_search(start, end, allowed)


@given(puzzles(), tiers, st.booleans())
def test_the_fast_path_finds_a_legal_ladder_as_short_as_the_search(puzzle, up_to, start_is_used):
    start, _, words, used = puzzle
    used = [*used, start] if start_is_used else used
    for end in words:
        expected = search(start, end, words, used=used, up_to=up_to).ladder
        ladder = shortest_ladder(start, end, words, used=iter(used), up_to=up_to)
        if expected is None:
            assert ladder is None
            continue
        assert (ladder[0], ladder[-1], len(ladder)) == (start, end, len(expected))
        assert all(len(differences(a, b)) == 1 for a, b in pairwise(ladder))
        assert all(words.tier(word) <= up_to for word in ladder[1:-1])
        assert set(ladder[1:]).isdisjoint(used)


@given(puzzles(), tiers, st.none() | st.integers(0, 4))
def test_distances_are_the_lengths_of_the_searchs_ladders(puzzle, up_to, limit):
    _, target, words, used = puzzle
    expected = {target: 0}
    for word in words:
        ladder = search(target, word, words, used=used, up_to=up_to).ladder
        if ladder and words.tier(word) <= up_to and (limit is None or len(ladder) - 1 <= limit):
            expected[word] = len(ladder) - 1
    assert distances_to(target, words, used=used, up_to=up_to, limit=limit) == expected


@given(puzzles(), tiers)
def test_components_part_the_words_as_the_search_does(puzzle, up_to):
    start, _, words, _ = puzzle
    mild = {word for word in words if words.tier(word) <= up_to}
    groups = components(words, len(start), up_to=up_to)
    assert sorted(word for group in groups for word in group) == sorted(mild)
    assert groups == sorted(groups, key=len, reverse=True)
    for group in groups:
        assert group == {w for w in mild if search(min(group), w, words, up_to=up_to).ladder}


@given(puzzles())
def test_shortest_ladders_are_counted_and_laid_out(puzzle):
    start, end, words, _ = puzzle
    ladders = every_shortest_ladder(start, end, words)
    shortest = ShortestLadders.between(start, end, words)
    assert (shortest.count() if shortest else 0) == len(ladders)
    if shortest:
        assert [*map(set, shortest.layers)] == [*map(set, zip(*ladders, strict=True))]


@given(puzzles())
def test_the_plainest_ladder_avoids_rude_words_and_then_rare_ones(puzzle):
    def oddness(ladder):
        return [sum(words.tier(word) is tier for word in ladder) for tier in (Tier.RUDE, Tier.RARE)]

    start, _, words, _ = puzzle
    for end in sorted(distances_to(start, words, limit=4))[::3]:
        ladders = every_shortest_ladder(start, end, words)
        plainest = ShortestLadders.between(start, end, words).plainest()
        assert plainest in ladders
        assert oddness(plainest) == min(map(oddness, ladders))
