from itertools import combinations, pairwise

from hypothesis import assume, given
from hypothesis import strategies as st

from games.play.route_map import draw_map, draw_maps
from solver import Dictionary, english
from solver.shortest import ShortestLadders
from solver.words import Tier, changed_positions
from tests.engine.support import tiered

EVERYDAY = sorted(word for word in english().everyday if len(word) == 3)


def test_a_detour_stands_aside_and_is_named():
    words = Dictionary(["fire", "fore", "wire", "wore", "fort", "ford", "word", "food", "wood"])
    route = ["fire", "fore", "fort", "ford", "food", "wood"]
    drawn = draw_map(ShortestLadders.between("fire", "wood", words), route)
    kinds = {node.word: node.kind for node in drawn.nodes}
    assert kinds == dict.fromkeys(words, "other") | dict.fromkeys(route, "route") | {
        "fort": "detour"
    }
    assert (drawn.last_best, drawn.left_out) == ("fore", 0)


@given(st.sampled_from(EVERYDAY), st.sampled_from(EVERYDAY), st.lists(st.integers(0, 99)))
def test_any_route_is_drawn_whole_with_no_overlap_and_no_needless_rude_word(start, target, turns):
    words, route = english(), [start]
    shortest = ShortestLadders.between(start, target, words)
    assume(shortest and start != target)
    for turn in turns:
        moves = [word for word in words.neighbours(route[-1]) if word not in route]
        if moves and route[-1] != target:
            route.append(moves[turn % len(moves)])

    drawn = draw_map(shortest, route)
    walked = [(edge.upper.word, edge.lower.word) for edge in drawn.edges if edge.on_route]
    assert walked == list(pairwise(route))
    for edge in drawn.edges:
        assert len(changed_positions(edge.upper.word, edge.lower.word)) == 1
        assert edge.upper.y < edge.lower.y
    for one, other in combinations(drawn.nodes, 2):
        assert abs(one.x - other.x) >= drawn.node_width or abs(one.y - other.y) >= 30
    assert all(0 < node.x < drawn.width and 0 < node.y < drawn.height for node in drawn.nodes)
    offered = {node.word for node in drawn.nodes} - {*route, *shortest.plainest()}
    assert Tier.RUDE not in map(words.tier, offered)


def test_rare_words_are_kept_for_a_second_map_unless_they_were_played():
    words = tiered("cat cot dot dog", rare="cog")
    shortest = ShortestLadders.between("cat", "dog", words)

    known, whole = draw_maps(shortest)

    assert (known.words, "cog" in whole.words) == (["cat", "cot", "dot", "dog"], True)
    [played] = draw_maps(shortest, ["cat", "cot", "cog", "dog"])
    assert "cog" in played.words
