from itertools import permutations

import pytest

from games.pages.solver_answer import answer_for
from solver import english
from solver.words import Tier

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("start", "target", "steps"),
    [
        ("cat", "dog", 3),
        (" CAT ", "Cat", 0),
        ("cat", "dxt", None),
        ("cat", "warm", None),
        ("\x00", "x" * 5000, None),
        ("abstract", "zucchini", None),
    ],
)
def test_the_api_gives_a_shortest_ladder_or_null(client, start, target, steps):
    answer = client.get("/api/solve", {"start": start, "target": target}).json()
    assert answer["steps"] == steps
    assert (answer["ladder"] and len(answer["ladder"]) - 1) == steps


@pytest.mark.parametrize("query", ["", "?start=cat", "?start=cat&target=%20"])
def test_the_api_needs_both_words(client, query):
    answer = client.get(f"/api/solve{query}")
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")


def test_the_page_adds_an_everyday_ladder_only_where_that_is_longer(client):
    unfair = client.get("/solver?start=head&target=tail").context
    assert (len(unfair["puzzle"].solution), len(unfair["everyday"])) == (5, 6)
    assert all(word in english().everyday for word in unfair["everyday"])
    assert client.get("/solver?start=cat&target=dog").context["everyday"] is None


@pytest.mark.parametrize(("start", "target", "needed"), [("luck", "ping", 0), ("ship", "duck", 1)])
def test_the_replayed_search_shows_only_the_rude_words_it_needs(client, start, target, needed):
    steps = client.get("/solver", {"start": start, "target": target}).context["search"]["steps"]
    shown = [word for step in steps for word in step]
    assert target in shown
    assert [english().tier(word) for word in shown].count(Tier.RUDE) == needed


@pytest.mark.parametrize("page", ["/solver", "/practice"])
def test_a_bad_pair_is_explained_and_stays_text(client, page):
    text = client.get(page, {"start": "<b>", "target": "dog"}).text
    assert "&lt;B&gt; is not in the word list." in text
    assert 'value="&lt;b&gt;"' in text


def test_a_challenge_link_unfurls_and_a_bad_one_says_why(client):
    page = client.get("/challenge/HEAD/tail").text
    assert '<meta property="og:title" content="A challenge: HEAD to TAIL">' in page
    bad = client.get("/challenge/cat/dxt")
    assert (bad.status_code, "DXT is not in the word list." in bad.text) == (404, True)


def test_the_replay_ends_on_another_ladder_only_where_the_answer_has_commoner_words():
    differences = 0
    for start, target in permutations(["cold", "warm", "luck", "ship", "duck"], 2):
        search = answer_for(start, target, False, (), english())["search"]
        stacks = [[start]]
        for step, words in enumerate(search["steps"]):
            stacks += [[*stacks[step], word] for word in words]
        replayed = stacks[len(search["steps"]) - 1]
        assert len(replayed) == len(search["answer"])
        if replayed != search["answer"]:
            differences += 1
            assert english().oddness(*search["answer"]) < english().oddness(*replayed)
    assert differences
