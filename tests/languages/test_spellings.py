"""Words are stored without their accents, which a teacher still has to see."""

import pytest
from django.test import Client

from games.pages.templatetags.words import spelt
from games.words.description import WordList
from tests.rooms.support import Person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("language", "word", "written"),
    [
        ("es", "lapiz", "lápiz"),
        ("es", "zzz", "zzz"),
        ("pt", "avo", "avó/avô"),
        ("pt", "pe", "pé"),
        ("de", "essen", "essen"),
        ("en", "cafe", "cafe"),
    ],
)
def test_a_word_is_spelt_in_each_of_its_ways(language, word, written):
    assert spelt(word, WordList(language)) == written


def test_the_key_and_the_word_bank_have_the_accents():
    puzzles = [{"words": ["cama", "cala", "cale", "cafe"]}]
    teacher = Person("Ada")
    slug = teacher.post("/api/packs", title="Ficha", language="es", puzzles=puzzles).json()["slug"]

    sheet, key = teacher.get(f"/worksheet?pack={slug}&bank=on").text.split('id="key"')

    assert ">café<" in sheet
    assert "CAFÉ" in key


def test_the_editor_names_words_as_they_were_typed():
    body = {"text": "Coração, avó, avô, avó, é, pé", "language": "pt"}

    read = Person("Ada").post("/api/pack-editor/read", **body).json()

    assert read["typed"] == {"coracao": "coração", "avo": "avó/avô", "e": "é", "pe": "pé"}
    assert read["words"] == list(read["typed"])
    assert read["faults"]["e"].startswith("É will not do")


@pytest.mark.parametrize("page", ["/worksheet", "/about"])
@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "pt"])
def test_the_rules_say_where_accents_do_not_count(page, language):
    text = Client().get(page, {"language": language}).text

    assert ("do not count as a change" in text) == (language in ("es", "fr", "pt"))
    assert ("cedillas" in text) == (language in ("fr", "pt"))
