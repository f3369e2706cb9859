import datetime as dt
from uuid import uuid4

import pytest
from django.utils import timezone

from games.accounts.merge import merge
from games.engine.commands import Abandon, AskHint, OfferTie, Resign
from games.engine.refusals import Refusal
from games.lobby import services as lobby
from games.lobby.models import Ticket
from games.lobby.selectors import listing
from games.play import services
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.services import Rematch
from games.players.models import Player
from games.players.moderation import ban
from games.ratings.models import Rating
from games.ratings.selectors import history_of, leaders, standing_of
from tests.support.stored_games import command, guest, open_game, play, post, state


@pytest.fixture(autouse=True)
def _noon(db, time_machine):
    time_machine.move_to(dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC))


@pytest.fixture
def accounts():
    return [Player.objects.create(username=name) for name in ("ada", "bo")]


def queue(player, mode="duel"):
    rating, provisional = standing_of(player, mode)
    ticket = Ticket(pk=uuid4(), player=player, mode=mode, rating=rating, provisional=provisional)
    lobby.issue(ticket)
    return ticket


def match(players, mode="duel"):
    tickets = [queue(player, mode) for player in players]
    lobby.start_match(*tickets)
    return lobby.renew([tickets[0].pk])[tickets[0].pk]


def first_move(game):
    play(game, Game.objects.get(pk=game).solution[1], seat=1)


def lose(game, player):
    first_move(game)
    command(game, LoadedGame.read(game).seat_of(player.pk), Resign())


def test_a_win_moves_both_ratings_once_and_the_state_says_by_how_much(accounts):
    ada, bo = accounts
    game = match(accounts)
    lose(game, bo)
    services.expire(game)
    winner, loser = leaders("duel")
    assert (winner.player, winner.games, loser.games) == (ada, 1, 1)
    assert winner.value - 1500 == 1500 - loser.value > 0
    assert str(winner).endswith("?")
    changes = {p["account"]: p["rating"]["change"] for p in state(game)["players"]}
    assert changes == {"ada": winner.value - 1500, "bo": loser.value - 1500}
    assert [rating for _, rating in history_of(ada)["duel"]] == [winner.value]
    assert leaders("race") == []


def test_a_tie_between_equals_moves_nothing_and_the_tenth_game_ends_the_question_mark(accounts):
    for player in accounts:
        Rating.objects.create(player=player, mode="race", games=9)
    game = match(accounts, "race")
    first_move(game)
    for seat in (1, 2):
        command(game, seat, OfferTie())
    assert [str(rating) for rating in leaders("race")] == ["1500", "1500"]
    assert state(game)["clock"] == 180


def test_no_move_a_guest_or_a_rematch_means_no_rating(accounts):
    unplayed = match(accounts)
    command(unplayed, 1, Resign())
    for seat in (1, 2):
        command(unplayed, seat, Rematch())
    assert queue(accounts[0]).game_id == state(unplayed)["rematch"]
    lose(state(unplayed)["rematch"], accounts[0])
    lose(match([accounts[0], guest()]), accounts[0])
    assert (Game.objects.count(), Game.objects.filter(rated=True).count()) == (3, 0)
    assert not Rating.objects.exists()


def test_the_same_two_players_fourth_game_of_a_day_is_not_rated(accounts, time_machine):
    for _ in range(4):
        lose(match(accounts), accounts[0])
    assert [rating.games for rating in leaders("duel")] == [3, 3]
    time_machine.shift(dt.timedelta(hours=12))
    assert state(match(accounts))["rated"]


def test_a_rated_game_has_no_hints_no_abandoning_and_no_solver(accounts, client):
    game = match(accounts)
    Seat.objects.update(presence="gone")
    for what, code in [(AskHint(), "no_hints_left"), (Abandon(), "not_allowed")]:
        with pytest.raises(Refusal) as refused:
            command(game, 1, what)
        assert refused.value.code == code
    client.force_login(accounts[0])
    paths = [f"{path}?start=cat&target=dog" for path in ("/api/solve", "/solver")]
    assert [client.get(path).status_code for path in paths] == [403, 403]
    words = {key: state(game)[key] for key in ("start", "target")}
    assert post(client, "/api/games", mode="solo", **words).json()["code"] == "spoiler"
    command(game, 1, Resign())
    assert [client.get(path).status_code for path in paths] == [200, 200]


def test_processes_that_chose_different_pairs_put_nobody_in_two_games():
    ada, bo, cy = guest(), guest(), guest()
    tickets = [queue(ada), queue(bo), queue(ada, "race"), queue(cy, "race")]
    lobby.start_match(*tickets[:2])
    lobby.start_match(*tickets[:2])
    lobby.start_match(*tickets[2:])
    game = Game.objects.get().pk
    assert queue(ada).game_id == game
    assert [ticket.player for ticket in lobby.waiting_tickets()] == [cy]


def test_someone_who_left_or_whose_process_died_is_not_matched(time_machine):
    tickets = [queue(guest()), queue(guest())]
    lobby.withdraw(tickets[0].pk)
    lobby.start_match(*tickets)
    assert not Game.objects.exists()
    time_machine.shift(3)
    assert lobby.waiting_tickets() == []


def test_the_lobby_lists_only_public_games_with_someone_there(accounts, client):
    playing = match(accounts)
    waiting, deserted = (open_game("race", players={1: guest("<b>")}, public=True) for _ in "ab")
    stale = open_game("duel", public=True)
    open_game("duel")
    ban(LoadedGame.read(open_game("duel", public=True)).seats[1].player)
    open_game("duel", players={1: guest()})
    Seat.objects.filter(game=deserted).update(presence="away")
    Game.objects.filter(pk=stale).update(changed_at=timezone.now() - dt.timedelta(hours=1))
    assert [[game.pk for game in games] for games in listing("en")] == [[], [waiting], [playing]]
    page = client.get("/lobby").text
    assert "&lt;b&gt;" in page
    assert "cold" not in page.lower()


def test_a_search_is_someones_own_only_while_nobody_else_waits(accounts):
    ada, bo = accounts
    for player, mode in ((ada, "duel"), (ada, "duel"), (ada, "race"), (bo, "race")):
        queue(player, mode)

    assert [(mode.key, seeker) for mode, seeker in listing("en").sought] == [
        ("duel", ada.pk),
        ("race", None),
    ]
    assert [search.mode.key for search in listing("en", ada).sought] == ["race"]


def test_the_waiting_page_says_whether_the_game_can_be_rated(client, accounts):
    assert "will not be rated" in client.get("/match/duel").text
    client.force_login(accounts[0])
    assert "is rated if your opponent has an account" in client.get("/match/duel").text


@pytest.mark.parametrize(("path", "queries"), [("/lobby", 5), ("/leaderboard", 3)])
def test_pages_make_a_fixed_number_of_queries(client, django_assert_num_queries, path, queries):
    for number in range(4):
        players = [Player.objects.create(username=f"{name}{number}") for name in "ab"]
        lose(match(players), players[0])
        match(players)
        open_game("duel", players={1: guest()}, public=True)
    with django_assert_num_queries(queries):
        client.get(path)


def test_a_guest_who_signs_in_leaves_the_queue_and_does_not_rename_the_account(accounts):
    account, visitor = accounts[0], guest("Temp")
    open_game("duel", players={1: account, 2: visitor})
    queue(visitor)
    merge(visitor, account)
    assert (lobby.waiting_tickets(), str(account)) == ([], "ada")


def test_a_player_who_has_left_the_site_cannot_be_offered_a_rematch(accounts):
    game = match(accounts)
    command(game, 1, Resign())
    ban(LoadedGame.read(game).seats[2].player)
    with pytest.raises(Refusal, match="left the site"):
        command(game, 1, Rematch())


def test_the_only_superuser_cannot_delete_themselves(admin_client):
    page = admin_client.post("/account/delete", {"old_password": "password"}).text
    assert "only superuser" in page
