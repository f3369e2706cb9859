from solver import Dictionary, english
from solver.shortest import plainest_ladder
from solver.words import Tier


def test_common_words_are_everyday_words_that_a_child_knows():
    words = english()

    assert set(words.common) < set(words.everyday)
    assert {"cat", "bunk", "moo", "bread", "garden"} <= set(words.common)
    assert {"lee", "mod", "thee", "flak", "lewd"} <= set(words.everyday) - set(words.common)
    assert {words.tier(word) for word in ("wist", "drily", "baddy", "cakey")} == {Tier.RARE}


def test_in_a_dictionary_file_every_word_is_common():
    assert set(Dictionary(["zzz", "cat"]).common) == {"zzz", "cat"}


def test_an_edit_can_end_a_words_commonness_but_not_begin_it():
    edited = english().edited({"cat": Tier.RARE, "dog": None, "zzz": Tier.EVERYDAY})

    assert set(english().common) - set(edited.common) == {"cat", "dog"}
    assert "zzz" not in edited.common


def test_of_ladders_equally_short_the_commonest_is_shown():
    tiers = dict.fromkeys(["aa", "ab", "ba", "bb"], Tier.EVERYDAY)

    def shown(**frequencies):
        return plainest_ladder("aa", "bb", Dictionary.tiered(tiers, frequencies))[1]

    assert [shown(ab=5, ba=4), shown(ab=4, ba=5), shown(ba=3)] == ["ab", "ba", "ba"]
