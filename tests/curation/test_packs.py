"""Curators list packs and take them down in the admin, and change them in the editor."""

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from games.puzzles.models import Pack
from games.words.models import WordEdit
from games.words.wordlist import forget_words
from tests.curation.support import text_of
from tests.support.stored_games import post

PAIRS = [("cat", "dog"), ("cold", "warm"), ("fire", "wood")]


@pytest.fixture
def pack(db):
    """As the admin's old form stored one: with no owner, and rows with no place."""
    made = Pack.objects.create(slug="own", title="Own")
    for start, target in PAIRS:
        made.puzzles.create(start=start, target=target)
    return made


def submit(curator, opened, **changes):
    """The admin's form, as it was when `opened` was read."""
    shown = {"slug": opened.slug, "published": opened.published, "taken_down": opened.taken_down}
    fields = {f"initial-{name}": value for name, value in shown.items()} | shown | changes
    return curator.post(f"/admin/puzzles/pack/{opened.pk}/change/", fields)


def listed():
    return [each["slug"] for each in Client().get("/api/packs").json()["packs"]]


def test_anyones_pack_can_be_listed_and_taken_down(curator):
    author = Client()
    slug = post(author, "/api/packs", puzzles=[{"words": ["cap", "clap", "clip"]}]).json()["slug"]

    submit(curator, Pack.objects.get(), published=True)
    assert listed()[0] == slug

    submit(curator, Pack.objects.get(), taken_down=True)
    assert slug not in listed()
    for path in (
        f"/packs/{slug}",
        f"/packs/{slug}/1",
        f"/api/packs/{slug}",
        f"/worksheet?pack={slug}",
    ):
        assert Client().get(path).status_code == 404
    assert post(author, f"/api/packs/{slug}/copy").status_code == 400


def test_a_form_left_open_neither_republishes_a_pack_nor_reverts_an_edit(curator, pack):
    post(curator, "/api/packs/own", version=1, title="Edited")
    submit(curator, Pack.objects.get(), published=False)

    assert submit(curator, pack, slug="ours").status_code == 302

    assert [*Pack.objects.values_list("slug", "title", "published")] == [("ours", "Edited", False)]


def test_saving_in_the_editor_does_not_republish_a_hidden_pack(curator, pack):
    submit(curator, pack, published=False)

    assert post(curator, "/api/packs/own", version=1, title="Late").status_code == 409
    assert post(curator, "/api/packs/own", version=2, title="Edited").status_code == 200
    assert Client().get("/packs/own").status_code == 404


def test_rows_are_exchanged_and_saved_while_one_is_broken(curator, pack):
    WordEdit.objects.create(word="dog", tier=None)
    forget_words()
    puzzles = curator.get("/api/packs/own").json()["puzzles"]

    for version in (1, 2, 3):
        puzzles.reverse()
        assert post(curator, "/api/packs/own", version=version, puzzles=puzzles).status_code == 200

    assert [row.pair for row in pack.puzzles.all()] == PAIRS[::-1]
    assert [*LogEntry.objects.values_list("change_message", flat=True)] == ["Edited. Puzzles: 3."]


def test_a_shipped_pack_is_replaced_only_on_purpose(curator, pack):
    assert "tick Replace" in text_of(submit(curator, pack, slug="kitchen"))
    assert submit(curator, pack, slug="kitchen", replace="on").status_code == 302
    assert len(Client().get("/api/packs/kitchen").json()["puzzles"]) == len(PAIRS)


def test_a_players_pack_keeps_its_link_and_leaves_the_list_when_they_change_it(curator):
    author = Client()
    slug = post(author, "/api/packs", puzzles=[{"words": ["cap", "clap", "clip"]}]).json()["slug"]
    submit(curator, Pack.objects.get(), published=True, slug="ours")
    assert slug in listed()

    post(author, f"/api/packs/{slug}", version=2, title="Buy my things")

    assert slug not in listed()
    assert Client().get(f"/packs/{slug}").status_code == 200


def test_a_curators_pack_becomes_the_sites_and_is_hidden_when_unlisted(curator):
    post(curator, "/api/packs", puzzles=[{"words": ["cap", "clap", "clip"]}])
    submit(curator, Pack.objects.get(), published=True, slug="ours")
    submit(curator, Pack.objects.get(), published=False)

    assert Pack.objects.get().owner is None
    assert Client().get("/packs/ours").status_code == 404
    assert curator.get("/packs/ours/edit").status_code == 200
