import html
import re

import pytest
from django.test import Client
from django.utils import timezone

from games.engine.commands import Resign
from games.play.models import Game
from games.puzzles.dailies import site_generator
from games.puzzles.models import Pack, Puzzle
from games.words.models import WordEdit
from games.words.wordlist import forget_words
from tests.puzzles.fixtures import _forget_edits, use_dictionary
from tests.support.stored_games import command, play, post

__all__ = ["_forget_edits", "use_dictionary"]
pytestmark = pytest.mark.django_db


def packs(client):
    return {pack["slug"]: pack for pack in client.get("/api/packs").json()["packs"]}


def make_pack(slug, *pairs, **fields):
    pack = Pack.objects.create(slug=slug, title=slug.title(), **fields)
    for pair in pairs:
        pack.puzzles.create(start=pair.split()[0], target=pair.split()[1], title=f"<i>{pair}")
    return pack


def begin(client, mode, puzzle):
    ends = {"start": puzzle["start"], "target": puzzle["target"]}
    return post(client, "/api/games", mode=mode, **ends).json()["id"]


def solve(client, pair, mode="solo", pack="own"):
    """What follows the game."""
    start, target = pair.split()
    game = post(client, "/api/games", mode=mode, start=start, target=target, family=True).json()
    play(game["id"], *Game.objects.get(pk=game["id"]).solution[1:])
    return client.get(f"/games/{game['id']}/route?pack={pack}")


def test_a_new_site_has_packs_and_its_home_page_leads_to_them(client):
    listed = packs(client)

    assert len(listed) >= 10
    assert listed["kitchen"]["puzzles"][0].keys() == {
        *("number", "start", "target", "par", "title", "stretch", "solved", "begun")
    }
    assert 'href="/packs"' in client.get("/").text
    assert client.get("/packs/nothing").status_code == 404


def test_progress_is_a_players_own_solves_with_clues_or_without(client):
    puzzles = packs(client)["kitchen"]["puzzles"]
    for mode, puzzle in zip(["solo", "clued"], puzzles, strict=False):
        game = begin(client, mode, puzzle)
        play(game, *Game.objects.get(pk=game).solution[1:])
    command(begin(client, "solo", puzzles[2]), 1, Resign())
    begin(client, "solo", puzzles[3])

    assert [p["solved"] for p in packs(client)["kitchen"]["puzzles"]] == [True] * 2 + [False] * 10
    assert "2 of 12 solved" in client.get("/packs/kitchen").text
    assert not any(p["solved"] for p in packs(Client())["kitchen"]["puzzles"])


def test_a_packs_game_has_its_title_and_leads_to_the_next(client):
    make_pack("one", "cat dog", "cold warm")
    make_pack("two", "cat dog")
    game = post(client, "/api/games", mode="clued", start="cat", target="dog", family=True).json()[
        "id"
    ]

    page = client.get("/challenge/cat/dog?pack=one&mode=clued", follow=True)

    assert page.context["game"].pk == game
    assert 'data-title="&lt;i&gt;cat dog"' in page.text
    assert client.get("/challenge/cat/dog?pack=one").context["game"].pk == ""
    assert "/packs/one/2?mode=clued" in solve(client, "cat dog", "clued", "one").text


def test_a_half_played_puzzle_is_marked_and_resumed_in_its_own_mode(client):
    make_pack("own", "cat dog", "cold warm")
    game = post(client, "/api/games", mode="clued", start="cold", target="warm", family=True).json()

    page = client.get("/packs/own").text

    assert [puzzle["begun"] for puzzle in packs(client)["own"]["puzzles"]] == [None, "clued"]
    assert page.count("half played") == 1
    [link] = re.findall(r'class="button main" href="([^"]*)"[^>]*>Carry on', page)
    assert client.get(html.unescape(link), follow=True).context["game"].pk == game["id"]


def test_the_next_puzzle_is_an_unsolved_one_and_the_last_ends_the_pack(client):
    make_pack("own", "cat dog", "cold warm", "fire wood")

    assert solve(client, "cold warm").context["following"].entry.start == "fire"
    assert solve(client, "fire wood").context["following"].entry.start == "cat"
    assert "Pack complete!" not in client.get("/packs/own").text
    last = solve(client, "cat dog").text
    assert ("Pack complete!" in last, "Next puzzle" in last) == (True, False)
    assert "Pack complete!" in client.get("/packs/own").text

    again = solve(client, "cat dog")
    assert ("Pack complete!" in again.text, again.context["following"].entry.start) == (
        False,
        "cold",
    )


def test_the_home_page_offers_packs_under_way_first_and_complete_ones_last(client):
    make_pack("own", "cat dog")
    farm = packs(client)["farm"]["puzzles"][0]
    solve(client, "cat dog")
    solve(client, f"{farm['start']} {farm['target']}")

    offered = re.findall(r'href="/packs/(?!new)([\w-]+)"', client.get("/").text)

    assert offered == ["farm", "first-steps", "kitchen"]


def test_a_curators_pack_comes_first_and_can_replace_or_hide_a_shipped_one(client):
    make_pack("kitchen", "cat dog")
    make_pack("farm", "cold warm", published=False)
    make_pack("empty")

    listed = packs(client)

    assert next(iter(listed)) == "kitchen"
    assert len(listed["kitchen"]["puzzles"]) == 1
    assert not {"farm", "empty"} & listed.keys()
    assert client.get("/packs/farm").status_code == 404


def test_a_puzzle_that_the_word_list_has_broken_is_left_out(client):
    make_pack("own", "cold warm", "cat dog", "fire wood")
    WordEdit.objects.create(word="dog", tier=None)
    forget_words()

    assert [puzzle["start"] for puzzle in packs(client)["own"]["puzzles"]] == ["cold", "fire"]
    assert solve(client, "cold warm").context["following"].entry.start == "fire"


def test_the_next_clued_puzzle_is_the_next_that_has_clues(client):
    make_pack("own", "cat dog", "chair table", "cold warm", "table chair")

    assert solve(client, "cat dog").context["following"].entry.start == "chair"
    assert solve(client, "cat dog", "clued").context["following"].entry.start == "cold"
    assert solve(client, "cold warm", "clued").context["following"] is None


def test_a_site_with_its_own_words_has_only_its_own_packs(client, use_dictionary):
    use_dictionary("cat cot dot dog")
    assert "no packs yet" in client.get("/packs").text

    make_pack("own", "cat dog")
    assert list(packs(client)) == ["own"]


def test_the_site_picks_no_daily_from_a_pack(use_dictionary):
    use_dictionary("aaa aab abb bbb bbc")
    make_pack("own", "aaa bbb", "aab bbc")

    assert set(site_generator("en").propose(timezone.localdate()).pair) == {"aaa", "bbc"}


def test_clues_do_not_spoil_todays_puzzle(client):
    Puzzle(start="cold", target="warm", date=timezone.localdate()).save()

    assert (
        post(client, "/api/games", mode="clued", start="warm", target="cold").json()["code"]
        == "spoiler"
    )
    assert client.get("/challenge/cold/warm?mode=clued").url == "/daily"
    assert client.get("/challenge/warm/cold?mode=clued").status_code == 403


def test_a_watcher_gets_no_clue_to_todays_puzzle(client):
    Puzzle(start="cold", target="warm", date=timezone.localdate()).save()
    command(post(client, "/api/daily/attempt").json()["id"], 1, Resign())
    game = post(client, "/api/games", mode="clued", start="cold", target="warm").json()

    assert game["clue"]
    assert Client().get(f"/api/games/{game['id']}").json()["clue"] is None


def test_a_clued_pick_of_six_letters_is_told_what_to_choose(client):
    answer = post(client, "/api/games", mode="clued", length=6).json()

    assert answer["code"] == "no_clues"
    assert "Choose another length" in answer["message"]


@pytest.mark.parametrize(
    ("query", "is_family"), [("family=on", True), ("pack=x", True), ("family=false", False)]
)
def test_a_family_link_or_a_pack_never_resumes_a_game_that_takes_rude_words(
    client, query, is_family
):
    begin(client, "solo", {"start": "cat", "target": "dog"})

    assert (
        client.get(f"/challenge/cat/dog?{query}", follow=True).context["state"]["family"]
        is is_family
    )
