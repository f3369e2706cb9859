import pytest

from solver import english
from tests.support.stored_games import post

pytestmark = pytest.mark.django_db


def test_an_inflection_in_any_case_has_its_bases_meaning(client):
    meaning = client.get("/api/words/cot").json()["meaning"]

    assert english().language.clues["cot"] in meaning
    assert client.get("/api/words/CoTs").json() == {
        "word": "cots",
        "base": "cot",
        "meaning": meaning,
        "spellings": ["cots"],
        "link": "https://en.wiktionary.org/wiki/cots",
    }


def test_a_word_may_have_no_meaning(client):
    assert client.get("/api/words/yeet").json() == {
        "word": "yeet",
        "base": "yeet",
        "meaning": None,
        "spellings": ["yeet"],
        "link": "https://en.wiktionary.org/wiki/yeet",
    }


@pytest.mark.parametrize("word", ["dxt", "%0Acat%09x", "<b>", "x" * 500])
def test_an_unknown_word_is_told_what_to_try(client, word):
    answer = client.get(f"/api/words/{word}")

    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")
    assert "Check its spelling" in answer.json()["message"]


def test_suggest_is_a_word_as_well_as_a_route(client):
    assert client.get("/api/words/suggest").json()["meaning"]
    assert (
        "passed to the admins" in post(client, "/api/words/suggest", word="zorp").json()["message"]
    )


def test_no_other_word_takes_a_post(client):
    assert post(client, "/api/words/cot").status_code == 405
