"""Curating in a second language, beside English."""

import html
import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client

from games.curation.models import Suggestion
from games.curation.word_edits import apply_edit, plan_edit
from games.play.models import Game
from games.puzzles.models import Pack, PackPuzzle, Puzzle
from games.puzzles.starters import starter_titles
from games.words import wordlist
from games.words.models import WordEdit
from games.words.wordlist import site_words
from tests.curation.support import (
    FILL,
    HEADER,
    PUZZLES,
    SUGGESTIONS,
    WORDS,
    inputs_on,
    play,
    press,
    puzzle,
    text_of,
)
from tests.puzzles.fixtures import day
from tests.support.stored_games import guest

ES = "?language=es"
CALENDAR, IMPORT, THEME = (f"{PUZZLES}{page}/" for page in ("calendar", "import", "theme"))
PACKS, EDITS = "/admin/puzzles/pack/", "/admin/puzzles/wordedit/"
PAGES = [CALENDAR, PUZZLES, f"{PUZZLES}add/", IMPORT, THEME, PACKS, WORDS, EDITS, SUGGESTIONS]
IN_BOTH = "pan mar"  # a puzzle in English and in Spanish


def stored_in(language):
    return set(Puzzle.objects.in_language(language).values_list("start", "target", "date"))


def links_in(page, name):
    nav = re.search(rf'<nav class="{name}".*?</nav>', page.text, re.S)
    return [html.unescape(link) for link in re.findall(r'href="(.*?)"', nav[0])] if nav else []


def add(client, query=ES, **fields):
    return client.post(f"{PUZZLES}add/{query}", fields, follow=True)


def upload(client, query, data):
    return client.post(IMPORT + query, {"file": SimpleUploadedFile("plan.csv", data)})


def suggest(word, **fields):
    body = {"word": word} | fields
    return Client().post("/api/words/suggest", body, content_type="application/json")


def listed(client, address):
    return [str(row) for row in client.get(address).context["cl"].result_list]


@pytest.mark.parametrize("address", PAGES)
def test_each_page_has_the_switch_and_its_links_keep_the_language(curator, address):
    page = curator.get(address + ES, headers={"Accept-Language": "es"})

    assert '<html lang="en' in page.text
    assert 'aria-current="true">Español<' in page.text
    assert f"{address}?language=de" in links_in(page, "word-languages")
    assert all(link.endswith(ES) for link in links_in(page, "shortcuts"))
    assert curator.get(f"{address}?language=xx").status_code == 404


def test_a_site_with_one_language_has_no_switch(curator, settings):
    settings.LADDER_LANGUAGES = ["es"]

    assert not links_in(curator.get(CALENDAR), "word-languages")
    add(curator, "", start="año", target="día")
    assert stored_in("es") == {("año", "dia", None)}


def test_the_front_page_reads_no_word_list(curator, monkeypatch):
    puzzle(IN_BOTH, 0, language="es")
    monkeypatch.setattr(wordlist, "base_words", pytest.fail)

    assert curator.get("/admin/").status_code == 200


def test_each_language_has_its_own_calendar_and_list(curator):
    play(puzzle("cold warm", 0))
    puzzle("año día", 0, language="es")

    calendar = curator.get(CALENDAR + ES)

    assert "AÑO to DIA" in calendar.text
    assert "COLD to WARM" not in calendar.text
    assert "Replace today’s" in calendar.text
    assert "?language=es&amp;month=2027-04" in calendar.text
    assert listed(curator, PUZZLES) == ["COLD to WARM"]
    assert listed(curator, f"{PUZZLES}{ES}&q=DÍA") == ["AÑO to DIA"]


def test_a_day_has_one_puzzle_in_each_language(curator):
    puzzle(IN_BOTH, 1)

    saved = add(curator, start="PAN", target="mar", date=day(1))
    refused = add(curator, start="año", target="día", date=day(1))

    assert saved.redirect_chain[-1][0] == PUZZLES + ES
    assert "is already taken by PAN to MAR" in text_of(refused)
    assert stored_in("en") == stored_in("es") == {("pan", "mar", day(1))}


def test_the_form_is_sent_to_the_language_that_it_shows(curator):
    page = curator.get(f"{PUZZLES}add/{ES}")
    action = re.search(r'<form [^>]*action="(.*?)"[^>]*id="puzzle_form"', page.text)[1]
    curator.get(f"{PUZZLES}add/?language=fr")  # in another tab

    add(curator, html.unescape(action), start="pan", target="mar")

    assert Puzzle.objects.get().language == "es"


def test_a_puzzle_keeps_its_language(curator):
    address = f"{PUZZLES}{puzzle(IN_BOTH, language='es').pk}/change/"
    page = curator.get(address)

    curator.post(f"{address}?language=fr", inputs_on(page) | {"target": "Día", "language": "fr"})

    assert stored_in("es") == {("pan", "dia", None)}
    assert all(link.endswith(ES) for link in links_in(page, "shortcuts"))


def test_a_title_is_judged_in_its_puzzles_language(curator, run):
    assert "rude word" in text_of(add(curator, "", start="pan", target="mar", title="Pan negro"))
    assert "rude word" in text_of(add(curator, start="pan", target="mar", title="Pan de mierda"))

    add(curator, start="pan", target="mar", title="Pan negro")
    run("sol,pan,,Sol negro", "--language", "es")

    assert set(Puzzle.objects.values_list("title", flat=True)) == {"Pan negro", "Sol negro"}


def test_test_play_uses_the_languages_words(curator):
    assert curator.get(f"{PUZZLES}test/año/dia/{ES}").context["game"].language == "es"


def test_fill_proposes_and_schedules_in_its_language(curator):
    puzzle("cold warm", 0)
    page = curator.get(f"{FILL}{ES}&days=2")

    done = press(curator, page, "schedule", start0="AÑO", target0="DÍA")

    assert inputs_on(page)["language"] == "es"
    assert done.redirect_chain[-1][0] == CALENDAR + ES
    assert ("año", "dia", day(0)) in stored_in("es")
    assert (len(stored_in("es")), len(stored_in("en"))) == (2, 1)


def test_a_preview_is_confirmed_only_in_its_own_language(curator):
    fields = inputs_on(upload(curator, ES, f"{HEADER}pan,mar,,".encode()))

    assert "cannot be used" in text_of(curator.post(IMPORT, fields, follow=True))
    curator.post(IMPORT + ES, fields)

    assert (stored_in("en"), stored_in("es")) == (set(), {("pan", "mar", None)})


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_goes_back_only_into_its_own_language(curator, run, extension):
    puzzle("cold warm", 1)
    puzzle(IN_BOTH, 1, language="es")
    file = curator.get(f"{PUZZLES}export.{extension}{ES}").content

    assert "0 new, 1 already there" in run(file, "--language", "es")
    assert "Row 2 is in Español (es)" in text_of(upload(curator, "", file))
    with pytest.raises(CommandError, match="this import is for English"):
        run(file)


def test_an_english_export_has_the_columns_that_it_always_had(curator):
    assert curator.get(f"{PUZZLES}export.csv").text.strip().endswith(",a shortest ladder")


def test_the_commands_take_the_sites_first_language(run, settings):
    settings.LADDER_LANGUAGES = ["es", "en"]

    run("AÑO,Día,,")

    assert stored_in("es") == {("año", "dia", None)}


def test_what_is_proposed_can_be_imported(run, tmp_path):
    theme = tmp_path / "theme.txt"
    theme.write_text("AÑO\ndía\n", encoding="utf-8")
    for wanted in (("--theme", theme), ("--days", 1)):
        output = io.StringIO()
        call_command("propose", *wanted, "--language", "es", stdout=output)
        run(output.getvalue().encode(), "--language", "es")

    assert ("año", "dia", None) in stored_in("es")
    assert (len(stored_in("es")), stored_in("en")) == (2, set())


def test_the_starter_set_is_the_languages_own(curator):
    preview = curator.get(f"{PUZZLES}starters/{ES}")

    assert {line.puzzle.pair for line in preview.context["lines"]} == set(starter_titles("es"))


@pytest.mark.parametrize("place", ["calendar", "new"])
def test_a_theme_is_placed_in_its_language(curator, place):
    Pack.objects.create(title="Gato negro", slug="in-english")
    page = curator.post(THEME + ES, {"words": "Año, DÍA"}, follow=True)
    chosen = {"form-0-ticked": "on", "place": place, "pack_title": "Gato negro"}

    curator.post(page.wsgi_request.get_full_path(), inputs_on(page) | chosen)

    assert "pack:in-english" not in page.text
    if place == "new":
        assert PackPuzzle.objects.get(pack__language="es").pair == ("año", "dia")
    else:
        assert stored_in("es") == {("año", "dia", day(1))}


def test_packs_are_listed_by_language_and_found_by_slug(curator):
    Pack.objects.create(title="Gatos", slug="gatos", language="es")

    assert (listed(curator, PACKS), listed(curator, PACKS + ES)) == ([], ["Gatos"])
    assert listed(curator, f"{PACKS}?q=gatos") == ["Gatos"]
    assert "es-animales" in curator.get(PACKS + ES).text
    assert curator.get(f"{PACKS}add/{ES}").url == f"/packs/new{ES}"


def test_a_slug_is_judged_in_its_packs_language(curator):
    spanish, english = (Pack.objects.create(title="A", language=code) for code in ("es", "en"))

    def rename(pack, slug):
        return text_of(curator.post(f"{PACKS}{pack.pk}/change/", {"slug": slug}))

    rename(spanish, "gato-negro")

    assert Pack.objects.get(slug="gato-negro") == spanish
    assert "already exists" in rename(Pack.objects.create(title="B", language="es"), "gato-negro")
    assert "in another language has this slug" in rename(english, "es-animales")


def test_a_word_edit_touches_only_its_own_language(curator):
    for language in ("en", "es"):
        puzzle(IN_BOTH, 1, language=language)
        pack = Pack.objects.create(title=f"In {language}", language=language)
        pack.puzzles.create(start="pan", target="mar")
    preview = curator.get(f"{WORDS}{ES}&words=PÁN&change=remove")

    curator.post(WORDS + ES, {"words": "PÁN", "change": "remove"})

    assert f'action="{WORDS}{ES}"' in preview.text
    assert "In es" in preview.text
    assert "In en" not in preview.text
    assert ("pan" in site_words("en"), "pan" in site_words("es")) == (True, False)
    assert (stored_in("en"), stored_in("es")) == ({("pan", "mar", day(1))}, {("pan", "mar", None)})
    assert (listed(curator, EDITS), listed(curator, EDITS + ES)) == ([], ["PAN"])
    assert "Word list (Español): PAN" in curator.get(f"{PUZZLES}log/").text


def test_a_word_edit_leaves_other_languages_games_and_edits_alone(curator):
    WordEdit.objects.create(word="mar", tier=None)
    figures = {"start": "pan", "target": "mar", "par": 2, "solution": ["pan", "par", "mar"]}
    for language in ("en", "es"):
        game = Game.objects.create(mode="solo", language=language, everyday_par=3, **figures)
        game.seats.create(number=1, player=guest())

    apply_edit(plan_edit(dict.fromkeys(["mar", *site_words("es").neighbours("pan")]), "es"))

    assert dict(Game.objects.values_list("language", "everyday_par")) == {"en": 3, "es": None}
    assert WordEdit.objects.filter(language="en").count() == 1


def test_each_language_has_its_own_suggestions(curator):
    for word, fields in [("zorp", {}), ("ZÓRP", {"language": "es"}), ("ñorp", {"language": "es"})]:
        suggest(word, **fields)
    assert sorted(listed(curator, SUGGESTIONS + ES)) == ["ZORP", "ÑORP"]  # collations differ
    assert "es.wiktionary.org" in curator.get(SUGGESTIONS + ES).text

    chosen = Suggestion.objects.get(word="zorp", language="es").pk
    preview = curator.post(SUGGESTIONS + ES, {"action": "add_rare", "_selected_action": chosen})
    done = curator.post(WORDS + ES, {"words": "zorp", "change": "rare"})

    assert preview.url.endswith("language=es")
    assert done.url == SUGGESTIONS + ES
    assert listed(curator, SUGGESTIONS + ES) == ["ÑORP"]
    assert listed(curator, SUGGESTIONS) == ["ZORP"]


@pytest.mark.parametrize(
    ("word", "language", "why"),
    [
        ("café", "es", "CAFE is already in the word list."),
        ("ñorp", "en", "3 to 8 letters, A to Z."),
        ("слово", "de", "XYZẞÄÖÜ."),
        ("zorp", "xx", "Choose one of en, es"),
    ],
)
def test_a_suggestion_is_judged_by_its_language(db, word, language, why):
    answer = suggest(word, language=language)

    assert answer.status_code == 400
    assert why in answer.json()["message"]
