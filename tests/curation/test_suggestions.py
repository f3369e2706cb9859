import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from games.curation.api import new_suggestions
from games.curation.models import Suggestion
from games.players.models import Player
from games.words.wordlist import site_words
from tests.curation.support import SUGGESTIONS, WORDS, text_of

pytestmark = pytest.mark.django_db


def suggest(client, word):
    return client.post("/api/words/suggest", {"word": word}, content_type="application/json")


def queue(client, query=""):
    return [(s.word, s.count) for s in client.get(SUGGESTIONS + query).context["cl"].result_list]


def test_each_player_counts_once_and_the_most_wanted_comes_first(curator):
    keen, other = Client(), Client()
    answers = [suggest(keen, word) for word in ("blorf", "blorf", "blorf", "zorp")]
    suggest(other, " ZORP ")

    assert {answer.status_code for answer in answers} == {200}
    assert "BLORF" in answers[0].json()["message"]
    assert queue(curator) == [("zorp", 2), ("blorf", 1)]


@pytest.mark.parametrize("word", ["", "ox", "two words", "<b>", "x" * 999, "a\0b", 7, None, "cat"])
def test_junk_is_refused_and_makes_no_guest(client, word):
    answer = suggest(client, word)

    assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")
    assert not Suggestion.objects.exists()
    assert not Player.objects.exists()


def test_suggestions_are_rate_limited(client):
    statuses = [suggest(client, "zorp").status_code for _ in range(new_suggestions.per_minute + 1)]

    assert statuses[-2:] == [200, 429]


def test_the_queue_empties_as_words_are_added_or_dismissed(curator):
    for word in ("zorp", "blorf"):
        suggest(Client(), word)

    def act(action, word):
        chosen = {"action": action, "_selected_action": Suggestion.objects.get(word=word).pk}
        return curator.post(SUGGESTIONS, chosen, follow=True)

    preview = act("add_rare", "zorp")
    assert curator.post(WORDS, preview.context["form"].data.dict()).url == SUGGESTIONS
    act("dismiss", "blorf")
    assert "answered already" in text_of(act("dismiss", "blorf"))
    assert "already decided against BLORF" in suggest(Client(), "blorf").json()["message"]

    assert "zorp" in site_words("en")
    assert queue(curator) == []
    assert queue(curator, "?status=dismissed") == [("blorf", 2)]
    dismissals = LogEntry.objects.filter(change_message="Dismissed.")
    assert list(dismissals.values_list("user__username", "object_repr")) == [("cora", "BLORF")]


def test_an_added_word_that_has_since_left_the_list_is_passed_on_again(curator):
    Suggestion.objects.create(word="zorp", status=Suggestion.Status.ADDED)

    assert "passed to the admins" in suggest(Client(), "zorp").json()["message"]
    assert queue(curator) == [("zorp", 1)]


def test_deleting_a_suggestion_is_refused_with_the_reason(curator):
    url = f"{SUGGESTIONS}{Suggestion.objects.create(word='zorp').pk}/delete/"

    assert "Dismiss it instead" in text_of(curator.post(url, {"post": "yes"}, follow=True))
    assert queue(curator) == [("zorp", 0)]
