from collections import Counter

from solver import Dictionary, english
from solver.dictionary import TOP_BAND
from solver.shortest import plainest_ladder
from solver.words import Tier


def test_common_words_are_everyday_words_that_a_child_knows():
    words = english()

    assert set(words.common) < set(words.everyday)
    assert {"cat", "bunk", "moo", "bread", "garden"} <= set(words.common)
    assert {"lee", "mod", "thee", "flak", "lewd"} <= set(words.everyday) - set(words.common)
    assert {words.tier(word) for word in ("wist", "drily", "baddy", "cakey")} == {Tier.RARE}


def test_a_better_known_word_is_in_a_higher_band():
    words = ["water", "bread", "spoon", "moo", "flak", "wist", "shit", "zzzz"]

    assert [english().band(word) for word in words] == [4, 3, 2, 1, 0, 0, 0, 0]


def test_only_broad_bands_are_shipped_and_the_credit_heads_them():
    lines = english().language.text("common.txt").splitlines()
    heading, rows = " ".join(lines[:3]), lines[3:]
    sizes = Counter(band for _, band in map(str.split, rows))

    assert "wordfreq, by Robyn Speer" in heading
    assert "CC BY-SA 4.0" in heading
    assert sorted(sizes) == [str(band + 1) for band in range(TOP_BAND)]
    assert min(sizes.values()) > 500
    assert rows == sorted(rows)  # so that their order tells nothing either


def test_bands_do_not_make_a_list_english():
    french = dict.fromkeys(["jeu", "eau", "avec", "fleur"], Tier.EVERYDAY)

    assert not Dictionary.tiered(french, {"eau": TOP_BAND}).is_english


def test_in_a_dictionary_file_every_word_is_common():
    assert Dictionary(["zzz"]).band("zzz") == TOP_BAND
    assert set(Dictionary(["zzz", "cat"]).common) == {"zzz", "cat"}


def test_an_edit_can_end_a_words_commonness_but_not_begin_it():
    edited = english().edited({"cat": Tier.RARE, "dog": None, "zzz": Tier.EVERYDAY})

    assert set(english().common) - set(edited.common) == {"cat", "dog"}
    assert "zzz" not in edited.common


def test_of_ladders_equally_short_the_commonest_is_shown():
    tiers = dict.fromkeys(["aa", "ab", "ba", "bb"], Tier.EVERYDAY)

    def shown(**bands):
        return plainest_ladder("aa", "bb", Dictionary.tiered(tiers, bands))[1]

    assert [shown(ab=3, ba=2), shown(ab=2, ba=3), shown(ba=1)] == ["ab", "ba", "ba"]
