"""A reader's languages: how they are chosen, and what follows them."""

import re

import pytest
from django.core import mail
from django.test import Client
from django.utils import translation

from games.accounts.deletion import delete_account
from games.accounts.merge import merge
from games.engine.commands import Resign
from games.pages.previews.drawing import draw
from games.pages.previews.lettering import TILES, can_write
from games.pages.previews.pictures import Picture
from games.play.broadcast import read_snapshot
from games.players.faces import FACES
from games.players.models import Player
from games.players.names import DELETED_NAME, is_made_up, made_up_name
from games.realtime.database import in_database
from solver.languages import language_called
from tests.languages.readers import LANGUAGES, SOL_TO_MAR, TODAY, Reader, daily_in, database
from tests.support.communicators import eventually
from tests.support.stored_games import command, guest, open_game


def picture_in(page):
    return Picture.from_token(re.search(r"/previews/([^\"]+)\.png", page.text)[1])


@database
def test_a_deleted_player_is_named_in_each_readers_language(in_spanish):
    in_spanish({DELETED_NAME: "Cuenta eliminada"})
    game = open_game("duel", players={1: (gone := guest()), 2: guest()})
    command(game, 1, Resign())
    delete_account(gone)

    with translation.override("es"):
        snapshot = read_snapshot(game)

    assert DELETED_NAME in snapshot.text_for(2, "en")
    assert "Cuenta eliminada" in snapshot.text_for(2, "es")
    assert Reader("es").get(f"/api/games/{game}").json()["players"][0]["name"] == "Cuenta eliminada"


@database
def test_a_refusal_keeps_its_code_in_any_language(in_spanish):
    in_spanish({"No room has that code. Check it, and try again.": "No hay tal sala."})

    spanish, english = (Reader(each).get("/api/rooms/BCDFGH").json() for each in ("es", "en"))

    assert spanish == {"code": "not_found", "message": "No hay tal sala."}
    assert (english["code"], english["message"][:7]) == ("not_found", "No room")


@database
def test_a_guests_made_up_name_is_in_the_language_of_their_pages(in_spanish):
    pattern = "made-up name\x04%(quality)s %(animal)s"
    in_spanish({pattern: "%(animal)s %(quality)s", "animal\x04Otter": "Nutria"})

    name = Reader("es").post("/api/me", face="otter").json()["name"]

    assert name.startswith("Nutria ")
    with translation.override("es"):
        assert [is_made_up(each) for each in (name, "Bold Wren", "Nutria")] == [True, True, False]


@database
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_made_up_name_could_have_been_chosen(language):
    ada = Reader(locale := language_called(language).locale)
    with translation.override(locale):
        names = [made_up_name(face) for face in FACES]

    assert [name for name in names if ada.post("/api/me", name=name).status_code != 200] == []


@pytest.mark.asyncio
async def test_a_mail_is_in_the_language_of_whoever_asked(transactional_db, settings, monkeypatch):
    def ask():
        Player.objects.create_user("ada", "ada@example.com", "a long password")
        Reader("fr").client.post("/account/reset", {"email": "ada@example.com"})

    settings.EMAIL_HOST, written_in = "mail.example.com", []
    monkeypatch.setattr(
        mail.EmailMessage, "send", lambda _: written_in.append(translation.get_language())
    )

    await in_database(ask)

    await eventually(lambda: written_in == ["fr"])


@database
@pytest.mark.parametrize(("asked", "words"), [("es-MX", "es"), ("pt-PT,pt", "pt"), ("ja", "en")])
def test_a_newcomers_words_are_those_of_their_pages(asked, words):
    ada = Reader(asked)

    paths = ("/", "/daily", "/daily/archive", "/practice", "/packs", "/lobby", "/packs/new")
    assert {ada.words(path) for path in paths} == {words}
    assert ada.words("/packs", language="de") == "de"


@database
def test_someone_who_has_played_keeps_their_words_until_they_choose_others():
    ada = Reader("es").practise()
    ada.practise(**SOL_TO_MAR)
    assert ada.words() == "en"

    ada.choose(pages="de")
    assert (ada.words(), ada.get("/")["Content-Language"]) == ("en", "de")

    ada.choose(pages="en", words="fr")
    assert (ada.words(), ada.get("/")["Content-Language"]) == ("fr", "en")


@database
def test_a_choice_needs_no_player_and_then_follows_them_to_another_browser():
    ada, account = Reader(), Player.objects.create(username="ada")

    assert ada.choose(pages="pt", words="es")["Location"] == "/packs"
    assert (ada.words(), ada.get("/")["Content-Language"]) == ("es", "pt-br")
    assert not Player.objects.filter(is_guest=True).exists()

    merge(ada.practise(**SOL_TO_MAR).player, account)
    assert Reader("de", account).words() == "es"


@database
def test_the_page_of_languages_leads_only_within_the_site_and_takes_only_its_languages():
    ada = Reader()

    assert ada.client.post("/language?next=//example.com", {"pages": "es"})["Location"] == "/"
    assert (
        ada.choose(pages="xx").status_code == ada.choose(pages="fr", words="xx").status_code == 200
    )
    assert ada.get("/")["Content-Language"] == "es"


@database
def test_a_site_may_offer_fewer_languages(settings):
    settings.LADDER_LANGUAGES = ["fr", "es"]
    ada = Reader("de")

    assert (ada.words(), Reader("es").words()) == ("fr", "es")
    assert ada.words("/challenge/bon/mal") == "fr"
    assert ada.get("/challenge/hund/wald", language="de").status_code == 404
    assert (
        ada.get(f"/packs/{language_called('de').rows('packs.csv')[0]['slug']}").status_code == 404
    )


@database
def test_the_admin_stays_english():
    assert "Password" in Reader("de").get("/admin/login/").text


@database
def test_a_link_names_its_language_and_one_that_does_not_is_english(today):
    daily_in("es"), daily_in("en")
    ada, friend = Reader().solve_daily("es"), Reader("fr")

    shared = ada.get(f"/daily/{TODAY}/result", language="es").context["share_text"]
    made = ada.get("/practice/choose", start="hund", target="wald", language="de").context

    assert shared.endswith(f"/daily/{TODAY}?language=es")
    assert made["link"].endswith("/challenge/hund/wald?language=de")
    assert friend.words(f"/daily/{TODAY}", language="es") == "es"
    assert friend.words(f"/daily/{TODAY}") == friend.words("/challenge/cold/warm") == "en"
    assert friend.words("/solver", start="cold", target="warm") == "en"
    assert friend.words("/worksheet", start="cold", target="warm") == "en"
    assert "language=fr" in friend.get("/worksheet").context["address"]
    assert friend.get("/challenge/sol/mar", language="es")["Location"] == "/daily?language=es"
    assert friend.get(f"/daily/{TODAY}", language="xx").status_code == 404


@database
def test_a_preview_has_the_languages_own_example_and_is_the_same_for_every_reader():
    german, english = (picture_in(Reader(each).get("/about")) for each in ("de", "en"))

    image = Client().get(german.path, headers={"Accept-Language": "fr"})

    assert (german.example_language, english.example_language) == ("de", "en")
    assert image.content == draw(german, "Word Ladder")
    assert image.content != draw(german._replace(example_language="en"), "Word Ladder")
    assert "Accept-Language" not in image["Vary"]
    assert can_write("ÑÄÖÜß", TILES)


@database
def test_the_manifest_is_in_the_readers_language():
    assert Reader("pt-BR").get("/manifest.webmanifest").json()["lang"] == "pt-br"
