"""The site with a dictionary file."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from games.words.wordlist import base_words


@pytest.fixture
def words_of(settings, tmp_path):
    def words_of_(text, encoding="utf-8"):
        (file := tmp_path / "words.txt").write_text(text, encoding)
        settings.LADDER_DICTIONARY = str(file)
        return base_words("en")

    return words_of_


def test_a_refusal_names_the_setting_for_the_encoding(words_of, settings):
    with pytest.raises(ImproperlyConfigured, match="with LADDER_DICTIONARY_ENCODING"):
        words_of("kuća\nkuka\n", "iso-8859-2")

    settings.LADDER_DICTIONARY_ENCODING = "iso-8859-2"
    assert list(base_words("en")) == ["kuća", "kuka"]


def test_a_refusal_names_the_setting_for_the_column(words_of, settings):
    with pytest.raises(ImproperlyConfigured, match="with LADDER_DICTIONARY_COLUMN"):
        words_of("cat,chat\ndog,chien\n")

    settings.LADDER_DICTIONARY_COLUMN = "2"
    assert list(base_words("en")) == ["chat", "chien"]


def test_an_english_list_has_its_rude_words_kept_from_family_games(words_of):
    assert list(words_of("six\nsex\nset\n").without_rude) == ["six", "set"]


def test_another_languages_words_are_not_taken_for_rude_english(words_of):
    assert list(words_of("sex\nsju\nåtta\nnio\n").without_rude) == ["sex", "sju", "åtta", "nio"]
