"""Packs that anyone makes, through the API."""

import base64
import json

import pytest
from django.test import Client

from games.players.models import Player
from games.puzzles.models import Pack
from solver import english
from tests.support.stored_games import play, post, state

pytestmark = pytest.mark.django_db

SET = {
    "title": "=Blends",
    "words": ["at", "cat", "cap", "clap", "clup"],
    "clues": [None, '<b>Tom</b>, "1"', None, "+1 for hands", None],
}
PAIR = {"title": "", "start": "cold", "target": "warm", "stretch": True}


def make(client, *puzzles, **fields):
    return post(
        client, "/api/packs", **{"title": "Week 1", "puzzles": puzzles or [SET, PAIR]} | fields
    )


def given(pack):
    """What its author gave, of a pack as the API gives it."""
    return [{name: p[name] for name in (SET if p["words"] else PAIR)} for p in pack["puzzles"]]


@pytest.fixture
def path(client):
    return f"/api/packs/{make(client).json()['slug']}"


def test_only_its_link_finds_a_pack_and_only_its_owner_gets_its_answers(client, path):
    own, seen = client.get(path).json(), Client().get(path).json()

    assert (own["mine"], own["version"], given(own)) == (True, 1, [SET, PAIR])
    assert (seen["mine"], seen["puzzles"][0]["par"]) == (False, 4)
    assert "clap" not in json.dumps(seen)
    assert 'content="noindex"' in Client().get(path.removeprefix("/api")).text
    assert own["slug"] not in client.get("/api/packs").text + Client().get("/teach").text
    assert own["slug"] in client.get("/teach").text


@pytest.mark.parametrize(
    ("puzzle", "said"),
    [
        ({"words": ["cat", "cot"]}, "3 to 15 words"),
        ({"words": ["cat", "cot", "dig"]}, "DIG is not one step from COT"),
        ({"words": ["cat", "cot", "cat"]}, "CAT is on the ladder twice"),
        ({"words": ["a", "at", "cat"]}, "2 to 12 letters"),
        ({"words": ["cat", "c4t", "cot"]}, "C4T"),
        ({"words": ["ship", "shit", "hit"]}, "rude"),
        (SET | {"clues": [None]}, "5 words but 1 clues"),
        (SET | {"clues": [None, "x" * 121, None, None, None]}, "clue for CAT is over 120"),
        (SET | {"clues": [None, None, "Oh shit", None, None]}, "clue for CAP"),
        (SET | {"title": "Oh shit"}, "Its title"),
        ({"start": "cat", "target": "dxg"}, "DXG is not in the word list"),
    ],
)
def test_a_bad_puzzle_is_named_with_its_word_and_nothing_is_stored(client, puzzle, said):
    answer = make(client, PAIR, puzzle)

    assert answer.status_code == 400
    assert answer.json()["message"].startswith("Puzzle 2")
    assert said in answer.json()["message"]
    assert Pack.objects.count() == Player.objects.count() == 0


def test_the_limits_on_puzzles_bytes_and_packs(client, path):
    assert make(client, *[SET] * 50).status_code == 201
    assert "at most 50" in make(client, *[SET] * 51).json()["message"]
    assert make(client, description=" " * 257 * 1024).status_code == 413
    Pack.objects.bulk_create(Pack(owner=Player.objects.get()) for _ in range(198))
    assert "200 packs" in make(client).json()["message"]
    assert "200 packs" in post(client, f"{path}/copy").json()["message"]


def test_a_change_keeps_what_it_leaves_out_and_a_stale_one_is_refused(client, path):
    changed = post(client, path, version=1, puzzles=[PAIR, SET]).json()
    stale = post(client, path, version=1, title="Late")

    assert (changed["version"], changed["title"], given(changed)) == (2, "Week 1", [PAIR, SET])
    assert (stale.status_code, stale.json()["code"]) == (409, "stale")
    assert client.get(path).json() == changed


def test_a_game_keeps_its_words_and_clues_whatever_becomes_of_the_pack(client, path):
    pupil = Client()
    game = post(pupil, f"{path}/play", number=1).json()
    assert post(pupil, f"{path}/play", number=1).json()["id"] == game["id"]
    post(client, f"{path}/delete")

    met = []
    for word in SET["words"][1:]:
        met.append(state(game["id"])["clue"])
        play(game["id"], word)

    assert met == [
        SET["clues"][1],
        english().language.clues["cap"],
        SET["clues"][3],
        "Change the A to U",
    ]
    assert (game["mode"], state(game["id"])["outcome"]["reason"]) == ("clued", "reached_target")
    assert pupil.get(f"/games/{game['id']}/route").status_code == 200
    assert client.get(path).status_code == 404


def test_a_solve_counts_for_that_ladder_and_not_for_another_with_its_ends(client):
    ladders = [{"words": ["cat", middle, "hot"]} for middle in ("cot", "hat")]
    path = f"/api/packs/{make(client, *ladders).json()['slug']}"

    play(post(client, f"{path}/play", number=2).json()["id"], "hat", "hot")

    assert [puzzle["solved"] for puzzle in client.get(path).json()["puzzles"]] == [False, True]


def test_a_copy_is_the_copiers_own(path):
    other = Client()
    copy = post(other, f"{path}/copy").json()

    assert (copy["mine"], given(copy)) == (True, [SET, PAIR])
    assert copy["slug"] not in path
    assert len(post(other, "/api/packs/sky/copy").json()["puzzles"]) == 12


def test_its_spreadsheet_reads_back_the_same(client):
    own = make(client, title="=1+1", description="Año 2, «ok»", picture="rocket").json()
    file = base64.b64encode(client.get(f"/packs/{own['slug']}/pack.xlsx").content).decode()

    read = post(client, "/api/pack-editor/read", file=file).json()["pack"]
    again = post(client, "/api/packs", **read).json()

    assert again | {"slug": "", "puzzles": given(again)} == own | {
        "slug": "",
        "puzzles": [SET, PAIR],
    }


def test_packs_follow_a_guest_into_an_account_its_download_and_its_deletion(client, path):
    password = "rungs and rails 7"
    fields = {"username": "ada", "password1": password, "password2": password}
    client.post("/account/sign-up", fields | {"guest_play": "keep"})

    assert Pack.objects.get().owner.username == "ada"
    assert "+1 for hands" in client.get("/account/data").getvalue().decode()
    client.post("/account/delete", {"old_password": password})
    assert not Pack.objects.exists()


def test_a_request_that_is_sent_again_makes_one_pack(client):
    first, again = (make(client, title=title, request_id="x").json() for title in ("A", "Ab"))

    assert (again["slug"], Pack.objects.get().title) == (first["slug"], "Ab")
    assert make(Client(), request_id="x").json()["slug"] != first["slug"]


def test_no_two_puzzles_have_one_key(client):
    puzzles = make(client, SET | {"key": "a"}, PAIR | {"key": "a"}).json()["puzzles"]

    assert puzzles[0]["key"] == "a" != puzzles[1]["key"]
