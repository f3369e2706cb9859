"""Five languages of words on one site, through its routes and sockets."""

import datetime as dt

import pytest

from games.lobby import matchmaker
from games.play.models import Game
from games.players.models import Player
from games.realtime.database import in_database
from solver import words_in
from solver.languages import language_called, shipped_languages
from tests.languages.readers import LANGUAGES, SOL_TO_MAR, TODAY, Reader, daily_in, database
from tests.rooms.support import accepted, refusal
from tests.support.communicators import closing_code, eventually
from tests.support.stored_games import guest, open_game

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
