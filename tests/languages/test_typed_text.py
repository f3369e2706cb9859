"""What people type in each language: words, names, titles and lists."""

import pytest
from django.utils import translation

from games.players.names import DELETED_NAME
from games.players.offence import obscenity_in
from solver import words_in
from tests.languages.readers import LANGUAGES, Reader, database


@pytest.mark.parametrize(
    ("language", "typed", "stored"),
    [
        ("es", "CAFÉ", "cafe"),
        ("es", "AN\u0303O", "año"),
        ("es", "ano", "ano"),
        ("fr", "Cœur", "coeur"),
        ("fr", "garçon", "garcon"),
        ("pt", "MAÇÃ", "maca"),
        ("de", "BÄR", "bär"),
        ("de", "BAR", "bar"),
        ("de", "FUẞ", "fuß"),
        ("de", "Café", "cafe"),
    ],
)
def test_words_are_stored_folded_and_accepted_typed_either_way(db, language, typed, stored):
    assert Reader().get(f"/api/words/{typed}", language=language).json()["word"] == stored


@database
def test_a_move_may_be_typed_with_its_accents_and_an_umlaut_is_a_step():
    ada = Reader().practise(start="PÈRE", target="mare", language="fr").play("MÈRE")
    bo = Reader().practise(start="bar", target="bär", language="de").play("BÄR")

    assert ada.get(f"/api/games/{ada.game}").json()["ladder"] == ["pere", "mere"]
    assert bo.ending() == "reached_target"


@database
@pytest.mark.parametrize("locale", ["en", "es", "fr", "de", "pt-br"])
def test_names_and_titles_are_checked_against_every_language(locale):
    ada = Reader(locale)

    for rude in ("Shithead", "Gilipollas", "Connard", "Arschloch", "Caralho"):
        assert ada.post("/api/me", name=rude).status_code == 400, rude
        assert ada.post("/api/rooms", title=f"{rude} 3").status_code == 400, rude
        assert ada.post("/api/packs", title=rude, language="es").status_code == 400, rude
    with translation.override(locale):
        deleted = translation.gettext(DELETED_NAME)
    for taken in (DELETED_NAME, "Cuenta eliminada", "Gelöschtes Konto", "Bot fácil", "Léa (robot)"):
        assert ada.post("/api/me", name=taken).status_code == 400, taken
    assert Reader().post("/api/me", name=deleted).status_code == 400


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_common_word_is_refused_as_a_title_in_its_own_language(language):
    words = words_in(language)
    rows = (line.split() for line in words.language.text("spellings.tsv").splitlines())
    written = {*words.common, *(usual for word, usual, *_ in rows if words.is_common(word))}

    assert sorted(word for word in written if obscenity_in(word, words.language)) == []


@database
@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("es", "Semana 3\nsol\nAño\ncafé", "sol año cafe"),
        ("es", "Week 3\nsol\nmar", "sol mar"),
        ("es", "Lección 2: sol, mar", "sol mar"),
        ("es", "semana\nsol\nmar", "semana sol mar"),
        ("fr", "Mots\nbol\nmère", "bol mere"),
        ("fr", "Mot;Phrase\nbol;Un bol de lait.\nmère;Ma mère rit.", "bol mere"),
        ("de", "Wörter\nrot\nsüß", "rot süß"),
        ("de", "Lernwörter\nHund\nBär", "hund bär"),
        ("pt", "Palavras\nmão\nsal", "mao sal"),
    ],
)
def test_a_teachers_list_may_be_headed_in_their_language(language, text, words):
    read = Reader().post("/api/pack-editor/read", text=text, language=language).json()

    assert read["words"] == words.split()


@database
def test_a_due_date_that_a_page_lets_through_is_refused_in_a_sentence():
    host = Reader().make()

    for due in ("0202-03-01T09:00", "20277-03-01T09:00"):
        assert "Check its year." in host.ask("due", due=due).json()["message"]
