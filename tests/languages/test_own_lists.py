"""A site whose LADDER_DICTIONARY is in another language, or another script."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation

from games.engine.commands import AskHint
from games.pages.previews.drawing import draw
from games.pages.previews.lettering import TILES, can_write
from games.pages.previews.pictures import Picture
from games.words.wordlist import base_words
from solver import Dictionary, UnusableFile, shortest_ladder
from tests.rooms.support import Person, accepted, refusal

TURKISH = "kız kaz saz siz diz dil"
GREEK = "λόγος λόγοι λόγο λόφος λόφο "
FRENCH = "père mère mare gare pâte pâté pâle pale râle"
HEBREW = "ילד ילך הלך מלך מלח"
HINDI = "कमल नमक किताब पानी लड़का लड़की माता पिता"
THAI = "มา นา ตา ปลา น้ำ บ้าน กิน หมู"

pytestmark = pytest.mark.django_db


@pytest.fixture
def own_list(settings, tmp_path):
    def use(words):
        (path := tmp_path / "words.txt").write_text("\n".join(words.split()), "utf-8")
        settings.LADDER_DICTIONARY = str(path)
        return Person("Ada")

    yield use
    translation.deactivate()


def ladder_of(person):
    return person.get(f"/api/games/{person.game}").json()["ladder"]


def test_it_is_the_only_language_of_words_and_the_pages_still_have_five(own_list):
    ada = own_list(FRENCH)

    page = ada.client.get("/play", headers={"Accept-Language": "de"})

    assert (page["Content-Language"], page.context["word_list"].is_own) == ("de", True)
    assert refusal(ada.post("/api/games", language="fr")) == (400, "bad_request")
    assert ada.get("/api/packs").json() == {"packs": []}
    choices = ada.get("/language").context["form"].fields
    assert [len([*choices[name].choices]) for name in ("pages", "words")] == [5, 1]


def test_turkish_has_its_own_capitals(own_list):
    ada = own_list(TURKISH).practise(start="KIZ", target="DİL")

    ada.play("KAZ", "SAZ", "SİZ", "diz", "DİL")

    assert ladder_of(ada) == TURKISH.split()
    assert ada.get(f"/games/{ada.game}").context["preview"]["title"] == "Solo: KIZ to DİL"
    assert ada.get("/api/words/BİZ").json()["message"].startswith("BİZ is not")


def test_a_packs_spreadsheet_is_read_with_turkish_capitals(own_list):
    table = "puzzle,word,clue\n1,KIZ,\n1,DİL,"

    [puzzle] = own_list(TURKISH).post("/api/pack-editor/read", text=table).json()["pack"]["puzzles"]

    assert (puzzle["start"], puzzle["target"]) == ("kız", "dil")


@pytest.mark.parametrize("typed", ["ΛΌΓΟΣ", "λόγοσ", "λόγος", "ΛΟΓΟΣ"])
def test_greek_sigma_is_one_letter(own_list, typed):
    ada = own_list(GREEK).practise(start="ΛΌΓΟΙ", target="ΛΌΦΟΣ")

    assert ladder_of(ada.play(typed)) == ["λόγοι", "λόγος"]


def test_a_greek_ladder_may_stretch_past_a_last_sigma(own_list):
    ada = own_list("πως πωσά πωσάς").practise(start="ΠΩΣ", target="ΠΩΣΆΣ", stretch=True)

    hint = ada.command(AskHint())["hint"]
    ada.play("ΠΩΣΆ", "ΠΩΣΆΣ")

    assert (hint["kind"], hint["position"]) == ("add", 3)
    assert (ladder_of(ada), ada.ending()) == (["πως", "πωσά", "πωσάς"], "reached_target")
    assert ada.get(f"/games/{ada.game}/route").status_code == 200


def test_a_word_typed_without_its_accents_is_the_one_move_that_has_them(own_list):
    ada = own_list(FRENCH).practise(start="père", target="gare")

    assert ladder_of(ada.play("MERE")) == ["père", "mère"]


def test_accents_are_not_guessed_between_two_moves(own_list):
    ada = own_list("côté coté côte cité").practise(start="côté", target="cité")
    assert ladder_of(ada.miss("COTE")) == ["côté"]


def test_accents_are_not_put_on_a_word_that_is_in_the_list(own_list):
    ada = own_list(FRENCH).practise(start="râle", target="pâte")
    assert ladder_of(ada.miss("PALE")) == ["râle"]


def test_right_to_left_words_run_right_to_left(own_list):
    page = own_list(HEBREW).get("/challenge/ילד/מלח")

    picture = Picture.from_token(re.search(r"/previews/([^\"]+)\.png", page.text)[1])
    backwards = picture._replace(start="דלי", target="חלמ", right_to_left=False)

    assert page.context["word_list"].direction == "rtl"
    assert can_write(picture.start + "كتاب", TILES)
    assert draw(picture, "Rungs") == draw(backwards, "Rungs")
    assert draw(picture, "Rungs") != draw(picture._replace(right_to_left=False), "Rungs")


def test_a_list_with_no_example_is_pictured_by_that_of_the_page(own_list):
    page = own_list(HEBREW).client.get("/about", headers={"Accept-Language": "fr"})

    picture = Picture.from_token(re.search(r"/previews/([^\"]+)\.png", page.text)[1])

    assert (picture.example_language, picture.right_to_left) == ("fr", False)


@pytest.mark.parametrize("words", [HINDI, THAI])
@pytest.mark.parametrize("line", ["{}\n", "{},12\n", "{} "])
def test_a_script_whose_words_cannot_be_read_is_refused_as_such(tmp_path, words, line):
    (path := tmp_path / "words.txt").write_text("".join(map(line.format, words.split())), "utf-8")

    with pytest.raises(UnusableFile, match=r"script cannot be used.* combining marks"):
        Dictionary.from_file(path)


def test_a_site_is_told_that_its_script_cannot_be_read(own_list):
    own_list(HINDI)

    with pytest.raises(ImproperlyConfigured, match=r"LADDER_DICTIONARY: .*script cannot be used"):
        base_words("en")


def test_a_stray_word_with_combining_marks_is_only_left_out(tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join([*FRENCH.split(), "पानी"]), "utf-8")

    assert shortest_ladder("père", "mère", Dictionary.from_file(path)) == ["père", "mère"]


def test_no_family_game_is_offered_where_no_word_is_known_to_be_rude(own_list):
    assert Person("Bo").get("/play").context["word_list"].offers_family_games

    page = own_list(TURKISH).get("/play")

    assert not page.context["word_list"].offers_family_games
    assert 'name="family"' not in page.text


def test_a_word_with_no_clue_is_spelt_out_in_a_pack(own_list):
    ada = own_list(TURKISH)
    pack = accepted(ada.post("/api/packs", puzzles=[{"words": ["SAZ", "SİZ", "DİZ"]}]))

    assert ada.post(f"/api/packs/{pack['slug']}/play").json()["clue"] == "Change the A to İ"
