import pytest
from django.core.exceptions import ImproperlyConfigured

from games.engine.puzzles.solved import solve_puzzle
from games.puzzles.models import Puzzle
from games.words.models import WordEdit
from games.words.wordlist import fresh_words, site_words
from solver import english
from solver.words import Tier

pytestmark = pytest.mark.django_db


def test_without_edits_it_is_the_shipped_list():
    assert site_words("en") is english()


def test_a_call_seldom_costs_a_query(django_assert_max_num_queries):
    with django_assert_max_num_queries(5):
        assert len({id(site_words("en")) for _ in range(1000)}) == 1


def test_edits_add_move_and_remove_words_until_they_are_deleted():
    for word, tier in {"zorp": Tier.EVERYDAY, "cold": Tier.RARE, "warm": None}.items():
        WordEdit.objects.create(word=word, tier=tier)

    words = fresh_words("en")[0]
    assert (words.tier("zorp"), words.tier("cold")) == (Tier.EVERYDAY, Tier.RARE)
    assert "warm" not in words.neighbours("ward")

    WordEdit.objects.all().delete()
    words = fresh_words("en")[0]
    assert set(words.everyday) == set(english().everyday)
    assert "zorp" not in words


def test_a_site_may_have_its_own_dictionary(use_dictionary):
    use_dictionary("Été ôté")
    WordEdit.objects.create(word="ôta", tier=Tier.RARE)

    assert set(site_words("en")) == {"été", "ôté", "ôta"}


def test_an_unusable_dictionary_names_the_setting_and_the_file(settings, tmp_path):
    settings.LADDER_DICTIONARY = str(tmp_path / "gone.txt")

    with pytest.raises(ImproperlyConfigured, match=r"LADDER_DICTIONARY.*gone\.txt was not found"):
        site_words("en")


def test_a_stored_puzzle_keeps_the_figures_it_was_judged_by():
    Puzzle.objects.create(start="Cold ", target="WARM")
    WordEdit.objects.create(word="warm", tier=None)
    fresh_words("en")

    assert Puzzle.objects.get().solved() == solve_puzzle("cold", "warm", english())
