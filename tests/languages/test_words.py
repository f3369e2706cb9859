"""Five languages of words on one site, through its routes and sockets."""

import datetime as dt
import json
import re
import subprocess
import sys

import pytest
from django.core import mail
from django.test import Client
from django.utils import translation
from django.utils.translation import trans_real

from games.accounts.deletion import delete_account
from games.accounts.merge import merge
from games.engine.commands import Resign
from games.lobby import matchmaker
from games.pages.previews.drawing import draw
from games.pages.previews.lettering import TILES, can_write
from games.pages.previews.pictures import Picture
from games.play.broadcast import read_snapshot
from games.play.models import Game
from games.players.faces import FACES
from games.players.models import Player
from games.players.names import DELETED_NAME, is_made_up, made_up_name
from games.players.offence import obscenity_in
from games.puzzles.models import Puzzle
from games.realtime.database import in_database
from games.words import wordlist
from solver import words_in
from solver.languages import Language, language_called, shipped_languages
from tests.rooms.support import Person, accepted, refusal
from tests.support.communicators import closing_code, eventually
from tests.support.stored_games import command, guest, open_game

LANGUAGES = ["en", "es", "fr", "de", "pt"]
TODAY = dt.date(2027, 3, 10)
SOL_TO_MAR = {"start": "sol", "target": "mar", "language": "es"}
POSTS = {
    "/api/games": {},
    "/api/rooms": {},
    "/api/packs": {},
    "/api/practice": {},
    "/api/daily/attempt": {},
    "/api/chains": {"words": ["sol", "mar"]},
    "/api/words/suggest": {"word": "zorp"},
    "/api/pack-editor/read": {"text": "sol"},
    "/api/pack-editor/between": {"before": "sol"},
    "/api/pack-editor/check": {},
}
GETS = ["daily", "solve", "words/sol", "words/suggest", "packs", "practice", "patterns"]

database = pytest.mark.django_db


class Reader(Person):
    """A browser that asks for pages in a language."""

    def __init__(self, locale="en", player=None):
        super().__init__("Ada", player)
        self.client.defaults["HTTP_ACCEPT_LANGUAGE"] = locale

    def words(self, path="/", **query):
        return self.get(path, **query).context["word_list"].code

    def choose(self, **fields):
        return self.client.post("/language?next=/packs", fields)

    def solve_daily(self, language):
        self.game = accepted(self.post("/api/daily/attempt", language=language))["id"]
        return self.play(*Game.objects.get(pk=self.game).solution[1:])


@pytest.fixture(autouse=True)
def _in_english_again():
    """Django's client leaves its last request's language active."""
    yield
    translation.deactivate()


@pytest.fixture
def today(time_machine):
    time_machine.move_to(dt.datetime.combine(TODAY, dt.time(12), dt.UTC))


@pytest.fixture
def in_spanish(monkeypatch):
    """Gives the Spanish catalogue these entries, whatever it holds."""

    def translate(entries):
        for english, spanish in entries.items():
            monkeypatch.setitem(
                trans_real.translation("es")._catalog._catalogs[0], english, spanish
            )

    return translate


def daily_in(language, day=TODAY):
    example = language_called(language).example
    return Puzzle.objects.create(start=example[0], target=example[-1], date=day, language=language)


def picture_in(page):
    return Picture.from_token(re.search(r"/previews/([^\"]+)\.png", page.text)[1])


def run(*arguments, typed=""):
    done = subprocess.run(
        [sys.executable, *arguments], input=typed, capture_output=True, text=True, check=False
    )
    return done.stdout + done.stderr


def test_five_languages_are_shipped():
    assert list(shipped_languages()) == LANGUAGES


@database
@pytest.mark.parametrize("path", [*POSTS][:5])
def test_what_is_made_has_the_language_asked_for_or_else_the_sites_first(path, settings):
    def language_of(**fields):
        return accepted(Reader("fr").post(path, **fields))["language"]

    assert (language_of(language="de"), language_of()) == ("de", "en")
    settings.LADDER_LANGUAGES = ["es", "en"]
    assert language_of() == "es"


@database
@pytest.mark.parametrize("language", ["xx", "", "pt-br", "de"])
def test_every_route_refuses_a_language_that_the_site_lacks(settings, language):
    settings.LADDER_LANGUAGES = ["es", "en"]
    ada, query = Reader(), {"language": language, "start": "sol", "target": "mar"}

    answers = {path: ada.post(path, **body, language=language) for path, body in POSTS.items()}
    answers |= {path: ada.get(f"/api/{path}", **query) for path in GETS}

    for path, answer in answers.items():
        assert refusal(answer) == (400, "bad_request"), path
        assert answer.json()["message"] == "language: Choose one of es, en.", path
    assert not Player.objects.exists()


@database
def test_the_solver_meanings_chains_and_patterns_go_by_the_language():
    ada = Reader("es")

    assert ada.get("/api/solve", **SOL_TO_MAR).json()["steps"] == 3
    assert ada.get("/api/words/niño").status_code == 404
    meaning = ada.get("/api/words/CAFÉ", language="es").json()
    assert (meaning["word"], meaning["spellings"][0]) == ("cafe", "café")
    assert meaning["meaning"] == language_called("es").clues["cafe"]
    assert meaning["link"] == "https://es.wiktionary.org/wiki/caf%C3%A9"
    [chain] = ada.post("/api/chains", words=["AÑO", "baño"], language="es").json()["ladders"]
    assert {"año", "baño"} <= set(chain["words"]) <= set(words_in("es"))
    assert ada.get("/api/patterns").json()["patterns"]
    assert ada.get("/api/patterns", language="es").json()["patterns"] == []
    assert refusal(ada.post("/api/chains", pattern="blends", language="es"))[0] == 400


@database
def test_a_suggestion_is_for_one_languages_list():
    ada = Reader()

    assert ada.post("/api/words/suggest", word="niño", language="es").status_code == 400
    assert ada.post("/api/words/suggest", word="wheat", language="es").status_code == 200
    assert ada.post("/api/words/suggest", word="wheat").status_code == 400


@database
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_a_daily_packs_and_clued_games_of_its_own_words(language):
    ada, words = Reader(), words_in(language)

    daily = ada.get("/api/daily", language=language).json()
    packs = ada.get("/api/packs", language=language).json()["packs"]
    clued = accepted(ada.post("/api/games", mode="clued", language=language))
    from_pack = accepted(ada.post(f"/api/packs/{packs[0]['slug']}/play"))

    assert (daily["language"], daily["number"]) == (language, 1)
    assert {daily["start"], daily["target"], from_pack["start"]} <= set(words)
    assert len(packs) >= 3
    assert {each["language"] for each in (*packs, clued, from_pack)} == {language}
    assert clued["clue"] in words.language.clues.values()
    assert ada.words(f"/packs/{packs[0]['slug']}") == language


def test_no_two_languages_ship_a_pack_with_one_address():
    slugs = [row["slug"] for each in shipped_languages().values() for row in each.rows("packs.csv")]

    assert len(slugs) == len(set(slugs))


@database
def test_a_streak_and_an_archive_belong_to_one_language(today):
    yesterdays = daily_in("es", TODAY - dt.timedelta(days=1))
    todays = [daily_in(language) for language in ("es", "de")]
    ada = Reader().solve_daily("es")

    def archive(language):
        shown = ada.get("/daily/archive", language=language).context
        days = [day for week in shown["weeks"] for day in week if day and day.puzzle]
        return shown["record"].streak, [day.puzzle for day in days]

    assert archive("es") == (1, [yesterdays, todays[0]])
    assert archive("de") == (0, [todays[1]])
    assert [ada.get("/api/daily", language=each).json()["number"] for each in ("es", "de")] == [
        2,
        1,
    ]
    assert ada.get(f"/daily/{TODAY}/result", language="de").status_code == 404


@database
def test_a_practice_level_belongs_to_one_language():
    ada = Reader()
    english = accepted(ada.post("/api/practice"))["id"]
    ada.game = accepted(ada.post("/api/practice", language="fr"))["id"]
    ada.play(*Game.objects.get(pk=ada.game).solution[1:])

    french, still = (ada.get("/api/practice", language=each).json() for each in ("fr", "en"))
    assert (french["played"], still["played"], still["rating"]) == (1, 0, 1000)
    assert french["rating"] > 1000
    assert accepted(ada.post("/api/practice"))["id"] == english


@database
def test_a_daily_is_kept_secret_only_in_its_own_language(today):
    daily_in("es"), daily_in("pt")  # both are SOL to MAR
    ada = Reader()

    def solving(language):
        return ada.get("/api/solve", **SOL_TO_MAR | {"language": language}).status_code

    assert [solving(each) for each in ("es", "pt", "fr")] == [403, 403, 200]
    ada.solve_daily("pt")
    assert [solving(each) for each in ("es", "pt", "fr")] == [403, 200, 200]


@database
def test_a_rooms_rounds_and_packs_are_in_its_language():
    host = Reader().make(language="de")
    english = accepted(host.post("/api/packs", puzzles=[{"start": "cat", "target": "dog"}]))

    host.do("rounds", start="HUND", target="wald")

    assert host.do("play")["language"] == host.words(f"/rooms/{host.code}") == "de"
    assert refusal(host.ask("assign", pack=english["slug"])) == (400, "not_allowed")


@pytest.mark.asyncio
async def test_each_language_has_its_own_queue_for_a_quick_match(connect):
    async def seek(query):
        return await connect(f"/ws/match?mode=race{query}", await in_database(guest), "fr")

    one, english, other = [await seek(query) for query in ("&language=es", "", "&language=es")]
    await eventually(lambda: len(matchmaker.waiting) == 3)
    await matchmaker.match_players()

    matched = await one.receive_json_from()
    assert await other.receive_json_from() == matched
    assert (await in_database(lambda: Game.objects.get(pk=matched["game"]))).language == "es"
    assert await english.receive_nothing()
    assert await closing_code(await seek("&language=xx")) == 4400


@pytest.mark.asyncio
async def test_each_language_has_its_own_lobby(connect):
    game = await in_database(lambda: open_game("duel", public=True))

    english, spanish = [await connect(f"/ws/lobby{query}") for query in ("", "?language=es")]

    assert game in (await english.receive_json_from())["html"]
    assert game not in (await spanish.receive_json_from())["html"]
    assert await closing_code(await connect("/ws/lobby?language=xx")) == 4404


@pytest.mark.asyncio
async def test_two_players_read_one_game_each_in_their_own_language(connect, in_spanish):
    in_spanish(
        {
            "Safe: %(word)s is closer to %(target)s.": "%(word)s se acerca a %(target)s.",
            "It is not your turn.": "No te toca.",
        }
    )
    players = {seat: await in_database(guest) for seat in (1, 2)}
    game = await in_database(lambda: open_game("duel", players=players))
    ada = await connect(f"/ws/games/{game}", players[1], "en")
    bea = await connect(f"/ws/games/{game}", players[2], "es")
    move = {"type": "move", "id": "m1", "after": "cold", "word": "cord"}
    await ada.receive_json_from(), await bea.receive_json_from()

    await bea.send_json_to(move)
    assert (await bea.receive_json_from())["message"] == "No te toca."
    await ada.send_json_to(move)
    assert (await ada.receive_json_from())["ok"]

    said = [(await each.receive_json_from())["moves"][0]["why"] for each in (ada, bea)]
    assert said == ["Safe: CORD is closer to WARM.", "CORD se acerca a WARM."]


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


def test_the_setting_orders_the_languages_and_names_those_that_it_knows(monkeypatch):
    show = "from ladder_site.settings import *; print(LANGUAGE_CODE, [*dict(LANGUAGES)])"

    monkeypatch.setenv("LADDER_LANGUAGES", "pt, EN")
    assert run("-c", show) == "pt-br ['pt-br', 'en']\n"
    monkeypatch.setenv("LADDER_LANGUAGES", "es,xx")
    assert "must list some of en, es, fr, de, pt" in run("-c", show)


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


def test_the_commands_take_a_language_and_speak_english(monkeypatch):
    monkeypatch.setenv("LADDER_LANGUAGES", "es,en")

    solved = run("manage.py", "solve", "--language", "de", "--json", "BÄR", "bar")
    played = run("manage.py", "play", "--language", "es", "sol", "sal", typed="zol\nSÁL\n")

    assert json.loads(solved)["ladder"] == ["bär", "bar"]
    assert "ZOL is not in the word list" in played
    assert "Player 1 wins!" in played
    assert "invalid choice" in run("manage.py", "solve", "--language", "xx", "sol", "mar")


def test_the_library_has_each_languages_words():
    assert "AÑO" in words_in("es")
    assert "año" not in words_in("pt").graph(3).words
    with pytest.raises(ValueError, match="Choose one of en, es, fr, de, pt"):
        words_in("xx")


@database
def test_a_language_that_nobody_uses_is_never_read_in(monkeypatch):
    read, text = set(), Language.text
    monkeypatch.setattr(Language, "text", lambda own, name: read.add(own.code) or text(own, name))
    monkeypatch.setattr(wordlist, "words_in", lambda code: read.add(code) or words_in(code))
    ada = Reader("es")
    # Every language's short lists of rude words are read once, for the first name.
    ada.post("/api/me", name="Ana")
    read.clear()

    ada.solve_daily("es").make(language="es")
    for path in ("/", "/daily", "/packs", "/practice", "/lobby", "/language", "/teach", "/play"):
        assert ada.get(path).status_code == 200

    assert read == {"es"}


def test_starting_reads_no_list(monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "ladder_site.settings")
    start = "import ladder_site.asgi, ladder_site.urls, solver"

    assert run("-c", f"{start}; print(solver.words_in.cache_info().currsize)") == "0\n"
