"""Spelling lists as teachers of other languages write them."""

import pytest

from games.pages.packs.word_lists import words_in
from solver.readers.tables import Row


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("fr", "ami, une poule, le chat, l\u2019eau, l'île", "ami poule chat eau ile"),
        ("fr", "1. Le chat\n2. La lune\n3. Les amis", "chat lune amis"),
        ("fr", "le la les un une", "le la les un une"),
        ("fr", "lune\nle\nles", "lune le les"),
        ("de", "der Hund, die Hunde\ndas Haus", "hund hunde haus"),
        ("es", "el gato\nla luna\nuna", "gato luna una"),
        ("pt", "o gato, a casa, ovo", "gato casa ovo"),
        ("en", "the cat", "the cat"),
    ],
)
def test_an_article_before_one_word_is_passed_over(language, text, words):
    rows = [Row(number, [line]) for number, line in enumerate(text.splitlines(), 1)]

    found, headings = words_in(rows, language)

    assert (list(found), headings) == (words.split(), [])
