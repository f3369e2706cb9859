"""Browsing games and moves in the admin."""

import pytest
from django.test import Client

from games.engine.commands import Play
from games.play import services
from games.play.models import Game, Move
from tests.support.classic import puzzle


@pytest.fixture
def new_game(db):
    def make():
        maker, joiner = Client(), Client()
        game = maker.post("/api/games", puzzle(name="<script>"), "application/json").json()["id"]
        joiner.post(f"/api/games/{game}/join", {"name": "Zoë 🎲"}, "application/json")
        services.run_command(game, 1, "a", Play(word="cot", after="cat"))
        return game

    return make


def test_a_game_is_shown_with_its_players_and_moves(admin_client, new_game):
    game = new_game()

    for path in ("/admin/play/game/", f"/admin/play/game/{game}/change/"):
        page = admin_client.get(path).text
        assert "CAT to DOG" in page
        assert "&lt;script&gt;" in page
        assert "Zoë 🎲" in page
    assert ">cot<" in page
    assert "COT" in admin_client.get("/admin/play/move/").text
    assert "COT" in admin_client.get(f"/admin/play/move/{Move.objects.get().pk}/change/").text


def test_games_are_found_by_id_word_or_player(admin_client, new_game):
    game = new_game()

    def found(**query):
        return [
            g.pk for g in admin_client.get("/admin/play/game/", query).context["cl"].result_list
        ]

    assert found(q=game) == found(q="DOG") == found(q="Zoë") == [game]
    assert found(q="warm") == found(status__exact="over") == []


def test_not_even_a_superuser_can_change_a_game_there(admin_client, new_game):
    game, move = new_game(), Move.objects.get().pk

    for model, key in (("game", game), ("move", move)):
        for action in ("add", f"{key}/change", f"{key}/delete"):
            response = admin_client.post(f"/admin/play/{model}/{action}/", {"post": "yes"})
            assert response.status_code == 403
    assert Game.objects.get().moves.count() == 1


@pytest.mark.parametrize("model", ["game", "move"])
def test_a_longer_list_takes_no_more_queries(
    admin_client, new_game, django_assert_max_num_queries, model
):
    new_game()
    admin_client.get("/admin/")
    with django_assert_max_num_queries(20) as short:
        admin_client.get(f"/admin/play/{model}/")
    queries = len(short)
    for _ in range(3):
        new_game()

    with django_assert_max_num_queries(queries):
        admin_client.get(f"/admin/play/{model}/")


def test_a_guest_is_sent_to_sign_in(client, db):
    client.post("/api/me", {}, "application/json")

    assert client.get("/admin/play/game/").url.startswith("/admin/login/")
