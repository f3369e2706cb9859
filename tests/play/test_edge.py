"""Who gets a Duel's edge, and what else a contest is made with."""

from uuid import uuid4

import pytest

from games.engine.commands import Resign
from games.lobby import services as lobby
from games.lobby.models import Ticket
from games.play.models import Game
from games.play.services import Rematch
from tests.support.stored_games import command, guest, open_game, post, state

pytestmark = pytest.mark.django_db


def make(client, **fields):
    return post(client, "/api/games", **{"mode": "duel", **fields}).json()


def rematch(game):
    for seat, what in ((1, Resign()), (1, Rematch()), (2, Rematch())):
        command(game, seat, what)
    return state(game)["rematch"]


def holder(game):
    shown = state(game)
    return shown["players"][shown["edge"] - 1]["name"]


def quick_match(mode="duel", **ratings):
    tickets = [
        Ticket.objects.create(
            pk=uuid4(), player=guest(name), mode=mode, rating=rating, provisional=True
        )
        for name, rating in ratings.items()
    ]
    lobby.start_match(*tickets)
    return Ticket.objects.get(pk=tickets[0].pk).game_id


@pytest.mark.parametrize(
    ("mode", "start", "target", "edge"),
    [
        ("duel", "cat", "dog", 1),
        ("duel", "cold", "warm", 2),
        ("classic", "cat", "dog", None),
        ("race", "cat", "dog", None),
    ],
)
def test_odd_par_favours_the_first_mover_in_a_duel(mode, start, target, edge):
    game = open_game(mode, start, target)

    assert [state(game, viewer)["edge"] for viewer in (1, 2, None)] == [edge] * 3


def test_only_a_duel_with_no_difficulty_is_gentle(client):
    assert {make(client)["par"] for _ in range(10)} <= {4, 5}
    for fields in ({"difficulty": "hard"}, {"mode": "classic"}):
        assert any(make(client, **fields)["par"] > 5 for _ in range(40))


@pytest.mark.parametrize(
    ("start", "target", "holders"),
    [("cat", "dog", ["Ada", "Bo"]), ("cold", "warm", ["Bo", "Ada"])],
)
def test_the_edge_changes_hands_with_each_rematch(start, target, holders):
    games = [open_game("duel", start, target)]
    for _ in range(5):
        games.append(rematch(games[-1]))

    assert [holder(game) for game in games] == holders * 3
    assert len({state(game)["par"] for game in games}) == 1


def test_a_list_with_no_pick_of_that_parity_gives_the_same_ladder_backwards(tmp_path, settings):
    (words := tmp_path / "words.txt").write_text("cat\ncot\ndot\ndog\n")
    settings.LADDER_DICTIONARY = str(words)

    again = state(rematch(open_game("duel", "cat", "dot")))

    assert (again["start"], again["target"], again["edge"]) == ("dot", "cat", 2)


@pytest.mark.parametrize(
    ("fields", "seats"),
    [
        ({}, {1}),
        ({"first": "me"}, {1}),
        ({"first": "opponent"}, {2}),
        ({"first": "opponent", "difficulty": "medium", "length": 5}, {2}),
        ({"first": "random", "difficulty": "easy"}, {2}),
        ({"first": "random", "length": 3}, {1, 2}),
    ],
)
def test_against_a_bot_the_person_has_the_edge_and_the_seat_they_asked_for(client, fields, seats):
    games = [make(client, bot="easy", **fields) for _ in range(30 if len(seats) > 1 else 5)]

    assert all(game["edge"] == game["you"] for game in games)
    assert {game["you"] for game in games} == seats


@pytest.mark.parametrize("fields", [{"start": "cold", "target": "warm"}, {"difficulty": "easy"}])
def test_a_seat_that_was_asked_for_is_kept_where_the_puzzle_cannot_favour_it(client, fields):
    game = make(client, bot="easy", first="me", **fields)

    assert (game["you"], game["par"], game["edge"]) == (1, 4, 2)


def test_a_quick_match_is_gentle_and_favours_the_lower_rating():
    games = [quick_match(Low=1400, High=1500) for _ in range(4)]
    games += [quick_match(High=1500, Low=1400) for _ in range(4)]

    assert {holder(game) for game in games} == {"Low"}
    assert {state(game)["par"] for game in games} <= {4, 5}


def test_between_equal_ratings_either_may_have_the_edge():
    holders = (holder(quick_match(Ada=1500, Bo=1500)) for _ in range(60))

    assert "Ada" in holders
    assert "Bo" in holders


@pytest.mark.parametrize(("mode", "hints"), [("duel", 3), ("race", 0)])
def test_a_quick_matchs_rematches_still_offer_a_new_opponent(client, mode, hints):
    game = quick_match(mode, Ada=1500, Bo=1500)
    assert state(game)["hint_limit"] == hints

    third = Game.objects.get(pk=rematch(rematch(game)))

    assert (third.hint_limit, third.rated) == (hints, False)
    assert f'href="/match/{mode}">New opponent' in client.get(third.get_absolute_url()).text
    assert "New opponent" not in client.get(f"/games/{rematch(open_game(mode))}").text


def test_the_api_keeps_a_races_hints_and_takes_a_pair_one_step_apart(client):
    assert make(client, mode="race")["hint_limit"] == 3
    assert make(client, start="cat", target="cot")["par"] == 1
