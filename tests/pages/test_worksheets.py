import pytest
from django.test import Client
from django.utils import timezone

from games.puzzles.models import Puzzle
from solver import english
from tests.support.stored_games import post

pytestmark = pytest.mark.django_db


def test_a_sheet_has_the_start_and_the_clues_and_only_the_key_has_answers(client):
    page = client.get("/worksheet?start=BALD&target=+hair")
    [[sheet]] = page.context["sheets"]
    pupils, key = page.text.split('aria-label="Worksheet 1"')[1].split('class="sheet key"')

    assert sheet.title == "Miracle tonic"
    assert sheet.rungs == [(word, english().language.clues[word]) for word in sheet.ladder[1:]]
    assert not any(word.upper() in pupils for word in sheet.ladder[1:])
    assert all(word.upper() in key for word in sheet.ladder)


def test_a_picked_set_suits_a_class_and_has_an_address_of_its_own(client):
    page = client.get("/worksheet?length=3&difficulty=easy&count=10")
    ladders = [sheet.ladder for [sheet] in page.context["sheets"]]

    assert len({end for each in ladders for end in (each[0], each[-1])}) == 20
    assert all(
        len(word) == 3 and word not in english().language.jarring
        for each in ladders
        for word in each
    )
    assert [s.ladder for [s] in client.get(page.context["address"]).context["sheets"]] == ladders


def test_a_pack_is_printed_whole(client):
    assert len(client.get("/worksheet?pack=kitchen").context["sheets"]) == 12


@pytest.mark.parametrize(
    ("query", "status", "said"),
    [
        ("start=chair&target=table", 400, "Try other words"),
        ("start=cat&target=dxg", 400, "DXG is not in the word list"),
        ("start=cat", 400, "Give both"),
        ("start=cat&target=dog&start=cold", 400, "a target for each start"),
        ("start=cat&target=dog&" * 11, 400, "at most 10"),
        ("count=11", 400, "from 1 to 10"),
        ("length=6", 400, "choose 3, 4 or 5"),
        ("difficulty=x", 400, "easy, medium or hard"),
        ("pack=nothing", 404, "no such pack"),
        ("start=warm&target=cold", 403, "today's puzzle"),
    ],
)
def test_what_cannot_be_printed_says_why(client, query, status, said):
    Puzzle(start="cold", target="warm", date=timezone.localdate()).save()
    page = client.get(f"/worksheet?{query}")

    assert page.status_code == status
    assert said in page.context["error"]
    assert "sheets" not in page.context


def test_picked_sheets_have_titles_and_leave_the_coming_dailies_out(client):
    def pairs():
        sheets = client.get("/worksheet?length=3&difficulty=hard&count=10").context["sheets"]
        return [sheet.pair for [sheet] in sheets if sheet.title]

    [(start, target), *_] = pairs()
    Puzzle(start=target, target=start, date=timezone.localdate()).save()

    assert (start, target) not in pairs()


@pytest.mark.parametrize("query", ["start=echo&target=tail", "start=cat&target=dxg"])
def test_a_pair_that_cannot_be_printed_leads_to_near_ones_that_can(client, query):
    near = client.get(f"/worksheet?{query}").context["near"]

    assert {
        client.get(f"/worksheet?start={p.start}&target={p.target}").status_code for p in near
    } == {200}


def test_a_longer_ladder_is_printed_where_no_shortest_one_has_clues(client):
    [[sheet]] = client.get("/worksheet?start=bag&target=ham").context["sheets"]

    assert sheet.ladder == ["bag", "bad", "had", "ham"]


def test_short_ladders_share_a_sheet_and_a_long_one_has_its_own(client):
    long = ["at", "cat", "cap", "clap", "clip", "lip", "lap", "map"]
    puzzles = [{"words": words} for words in (long[:3], long, long[3:])]
    slug = post(client, "/api/packs", puzzles=puzzles).json()["slug"]

    sheets = client.get(f"/worksheet?pack={slug}&two=on").context["sheets"]

    assert [[len(each.ladder) for each in sheet] for sheet in sheets] == [[3, 5], [8]]


def test_a_pack_has_its_authors_clues_and_only_its_owner_gets_the_answers(client):
    puzzle = {"words": ["cap", "clap", "flap"], "clues": [None, "<b>Hands</b>", None]}
    slug = post(client, "/api/packs", puzzles=[puzzle]).json()["slug"]
    address = f"/worksheet?bank=on&pack={slug}"

    own, pupils = client.get(address).text, Client().get(address).text

    for page in (own, pupils):
        assert "&lt;b&gt;Hands" in page
        assert english().language.clues["flap"] in page
    assert ("Word bank" in own, "CLAP" in own) == (True, True)
    assert "clap" not in pupils.lower()
