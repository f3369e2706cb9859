"""Languages in the commands and the library, and what an unused one costs."""

import json
import subprocess
import sys

import pytest

from games.words import wordlist
from solver import words_in
from solver.languages import Language
from tests.languages.readers import Reader, database


def run(*arguments, typed=""):
    done = subprocess.run(
        [sys.executable, *arguments], input=typed, capture_output=True, text=True, check=False
    )
    return done.stdout + done.stderr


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


def test_the_setting_orders_the_languages_and_names_those_that_it_knows(monkeypatch):
    show = "from ladder_site.settings import *; print(LANGUAGE_CODE, [*dict(LANGUAGES)])"

    monkeypatch.setenv("LADDER_LANGUAGES", "pt, EN")
    assert run("-c", show) == "pt-br ['pt-br', 'en']\n"
    monkeypatch.setenv("LADDER_LANGUAGES", "es,xx")
    assert "must list some of en, es, fr, de, pt" in run("-c", show)
