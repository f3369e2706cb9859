import datetime as dt
import re

import pytest
from django.db import connection
from django.test import Client

from games.accounts.merge import merge
from games.daily.models import Attempt
from games.daily.record import Record, record_of
from games.daily.services import ensure_attempt, scored_attempt
from games.engine.commands import AskHint, Resign, Undo
from games.engine.refusals import Refusal
from games.players.models import Player
from games.puzzles.models import Puzzle
from games.words.wordlist import fresh_words
from tests.support.stored_games import command, guest, open_game, play, post, state

AT_PAR = ("fore", "ford", "food", "wood")
ONE_OVER = ("fore", "fort", "ford", "food", "wood")
ON_THE_WAY = re.compile(r"\b(fore|wire|wore|ford|food)\b", re.IGNORECASE)


def march(day):
    return dt.date(2027, 3, day)


@pytest.fixture
def on(time_machine):
    def move_to(day, hour=12, minute=0):
        time_machine.move_to(dt.datetime(2027, 3, day, hour, minute, tzinfo=dt.UTC), tick=False)

    return move_to


def attempt(player, day, *words):
    game = ensure_attempt(player, march(day), "en").game.pk
    play(game, *words)
    return game


def begin(client):
    return post(client, "/api/daily/attempt").json()["id"]


def test_opening_the_page_stores_nothing(client):
    assert client.get("/daily").status_code == 200
    assert (Player.objects.count(), Attempt.objects.count()) == (0, 0)


def test_a_player_has_one_attempt_a_day_and_it_keeps_its_progress(client):
    game = begin(client)
    play(game, "fore")
    again = post(client, "/api/daily/attempt").json()
    assert (again["id"], again["mode"], again["ladder"]) == (game, "solo", ["fire", "fore"])
    assert client.get("/daily").context["state"]["ladder"] == ["fire", "fore"]


@pytest.mark.parametrize(
    ("words", "hints", "record"),
    [
        (AT_PAR, 0, Record(1, 1, 1, 1)),
        (AT_PAR, 1, Record(1, 0, 1, 1)),
        (ONE_OVER, 0, Record(1, 0, 1, 1)),
        ((), 0, Record(1, 0, 0, 0)),
    ],
)
def test_what_counts_as_par_and_as_a_streak(words, hints, record):
    ada = guest()
    game = attempt(ada, 10)
    for _ in range(hints):
        command(game, 1, AskHint())
    play(game, *words) if words else command(game, 1, Resign())
    assert record_of(ada, "en") == record


def test_undone_moves_and_beating_a_stored_par_both_count_as_par():
    ada, bo = guest(), guest()
    game = attempt(ada, 10, "hire")
    command(game, 1, Undo("hire"))
    play(game, *AT_PAR)
    Puzzle.objects.filter(date=march(9)).update(par=6)
    attempt(bo, 9, *AT_PAR)
    assert (record_of(ada, "en").at_par, record_of(bo, "en").at_par) == (1, 1)


def test_a_streak_runs_across_a_clock_change_and_ends_with_a_missed_day(on, settings):
    settings.TIME_ZONE, ada = "America/New_York", guest()
    for day, utc in [(13, (13, 5, 0)), (14, (15, 3, 59)), (15, (15, 4, 0))]:
        on(*utc)
        attempt(ada, day, *ONE_OVER)
    on(17, 3, 59)
    assert record_of(ada, "en").streak == 3
    on(17, 4, 0)
    assert (record_of(ada, "en").streak, record_of(ada, "en").best_streak) == (0, 3)


@pytest.mark.parametrize(("finished", "best"), [((11, 23, 59), 2), ((12, 0, 0), 1)])
def test_an_attempt_begun_on_its_day_may_end_before_the_next_day_does(on, finished, best):
    ada = guest()
    on(9)
    attempt(ada, 9, *AT_PAR)
    on(10, 23, 59)
    game = attempt(ada, 10, "hire")
    command(game, 1, Undo("hire"))
    on(11, 23, 58)
    assert record_of(ada, "en").streak == 1
    on(*finished)
    play(game, *AT_PAR)
    assert record_of(ada, "en").best_streak == best


def test_an_attempt_begins_with_its_first_move_so_the_archive_mends_no_streak(on):
    ada = guest()
    game = attempt(ada, 10)
    on(11)
    play(game, *AT_PAR)
    attempt(ada, 9, *AT_PAR)
    assert record_of(ada, "en") == Record(played=2, at_par=2, streak=0, best_streak=0)


def test_nothing_gives_the_solution_away_until_the_attempt_is_over(client):
    finished = attempt(guest(), 10, *AT_PAR)
    same_pair = post(client, "/api/games", mode="solo", start="wood", target="fire").json()["id"]
    command(same_pair, 1, Resign())
    archived = post(client, "/api/daily/attempt", date="2027-03-09").json()["id"]
    command(archived, 1, Resign())
    practice = open_game("solo", "fire", "wood", players={1: guest()})
    play(practice, *AT_PAR)
    own = begin(client)
    paths = ["/", "/daily", "/api/daily", "/daily/archive", "/daily/2027-03-10/result"]
    paths += ["/challenge/fire/wood", "/practice?start=fire&target=wood"]
    paths += [f"{path}?start=FIRE&target=wood%20" for path in ("/solver", "/api/solve")]
    paths += ["/daily/2027-03-09", "/daily/2027-03-09/result"]
    for game in (finished, same_pair, archived, practice, own):
        paths += [f"/api/games/{game}", *(f"/games/{game}{p}" for p in ("", "/route", "/review"))]
    for path in paths:
        assert not ON_THE_WAY.search(client.get(path, follow=True).text), path
    assert client.get("/api/solve?start=wood&target=fire").json()["code"] == "spoiler"

    command(own, 1, Resign())
    for path in ("/daily/2027-03-10/result", f"/api/games/{own}", paths[7], paths[8]):
        assert ON_THE_WAY.search(client.get(path).text), path


def test_other_peoples_attempts_open_the_next_day(client, on):
    game = attempt(guest(), 10, *AT_PAR)
    Puzzle.objects.filter(date=march(11)).delete()  # the same words, which would keep it secret
    on(11)
    assert client.get(f"/api/games/{game}").json()["ladder"] == ["fire", *AT_PAR]


def test_the_result_tallies_everyone_and_shares_no_word(client):
    attempt(guest(), 10, *AT_PAR)
    attempt(guest(), 10, *AT_PAR)
    attempt(guest(), 10, "fore")
    command(attempt(guest(), 10), 1, Resign())
    own = begin(client)
    command(own, 1, AskHint())
    play(own, *ONE_OVER)
    result = client.get("/daily/2027-03-10/result").context
    assert {bar.band: bar.percent for bar in result["bars"] if bar.players} == {
        "Par": 50,
        "+1": 25,
        "Gave up": 25,
    }
    assert result["map"].last_best == "fore"
    assert result["share_text"].splitlines() == [
        "Word Ladder #10",
        "5 steps, par 4 · 1 hint · no undos",
        "💡⬜🟩🟩🟩",
        "http://testserver/daily/2027-03-10",
    ]


@pytest.mark.parametrize("path", ["/daily", "/daily/2027-03-10/result", "/daily/archive", "/"])
def test_pages_make_a_fixed_number_of_queries(path, django_assert_max_num_queries):
    client = Client()
    play(begin(client), *AT_PAR)
    ada = Player.objects.get()
    for day in range(1, 10):
        attempt(ada, day, *AT_PAR)
        attempt(guest(), 10, *AT_PAR)
    fresh_words("en")  # or the once-a-second look for edits might fall within the page
    with django_assert_max_num_queries(14):
        assert client.get(path).status_code == 200


@pytest.mark.sqlite
@pytest.mark.parametrize("path", ["/daily", "/"])
def test_a_page_reads_none_of_the_days_other_attempts(client, path):
    def instructions():
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        assert client.get(path).status_code == 200
        connection.connection.set_progress_handler(None, 1)
        return len(steps)

    post(client, "/api/me", name="Ada")
    alone = instructions()
    for _ in range(200):
        attempt(guest(), 10)

    assert instructions() < alone + 200


def test_merging_keeps_both_attempts_and_scores_the_one_that_the_account_finished(on):
    ada, account = guest(), Player.objects.create(username="ada")
    on(9)
    attempt(account, 9, *AT_PAR)
    on(10, 8)
    command(attempt(ada, 10), 1, Resign())
    on(10, 9)
    own = attempt(account, 10, *AT_PAR)
    merge(ada, account)
    assert account.attempts.count() == 3
    assert scored_attempt(account, march(10), "en").game.pk == own
    assert record_of(account, "en") == Record(played=2, at_par=2, streak=2, best_streak=2)


def test_an_attempt_that_signing_in_sets_aside_is_not_listed_and_changes_no_result(client, on):
    early, late, account = guest(), guest(), Player.objects.create(username="ada")
    command(attempt(early, 10), 1, Resign())
    on(10, 13)
    half_played, own = attempt(late, 10, "fore"), attempt(account, 10, *AT_PAR)
    merge(early, account)
    merge(late, account)
    client.force_login(account)
    assert client.get("/").context["news"].rows == []
    play(half_played, *AT_PAR[1:])
    assert scored_attempt(account, march(10), "en").game.pk == own


def test_giving_up_todays_ends_the_streak_at_once(on):
    ada = guest()
    on(9)
    attempt(ada, 9, *AT_PAR)
    on(10)
    game = attempt(ada, 10, "fore")
    assert record_of(ada, "en").streak == 1
    command(game, 1, Resign())
    assert (record_of(ada, "en").streak, record_of(ada, "en").best_streak) == (0, 1)


@pytest.mark.parametrize(("path", "said"), [("/daily", True), ("/daily/2027-03-10", False)])
def test_only_todays_board_warns_that_giving_up_ends_a_streak(client, on, path, said):
    begin(client)
    on(11)
    assert ("It ends any streak" in client.get(path).text) == said


@pytest.mark.parametrize(("played_on", "said"), [(10, False), (11, True)])
def test_the_result_says_when_a_solve_is_too_late_for_the_streak(client, on, played_on, said):
    game = begin(client)
    on(played_on)
    play(game, *AT_PAR)
    assert ("not add to your streak" in client.get("/daily/2027-03-10/result").text) == said


@pytest.mark.parametrize("pair", [("fire", "wood"), ("wood", "fire")])
def test_another_game_on_todays_words_has_no_hints_until_the_attempt_is_over(pair):
    ada = guest()
    practice, own = open_game("solo", *pair, players={1: ada}), attempt(ada, 10)
    assert command(own, 1, AskHint())["hint"]
    with pytest.raises(Refusal) as refused:
        command(practice, 1, AskHint())
    assert (refused.value.code, state(practice)["players"][0]["hints_used"]) == ("spoiler", 0)
    command(own, 1, Resign())
    assert command(practice, 1, AskHint())["hint"]


def test_only_its_owner_is_led_from_an_attempt_to_the_days_result(client):
    game = begin(client)
    play(game, *AT_PAR)
    assert 'data-url="/daily/2027-03-10/result"' in client.get(f"/games/{game}").text
    assert 'href="/daily/2027-03-10">Back to' in client.get(f"/games/{game}/review").text
    assert "/daily/2027-03-10" not in Client().get(f"/games/{game}").text


@pytest.mark.parametrize("ends_first", [0, 1])
def test_of_two_merged_attempts_in_play_the_first_to_end_is_scored(on, ends_first):
    ada, account = guest(), Player.objects.create(username="ada")
    games = [attempt(ada, 10, "fore"), attempt(account, 10, "fore")]
    merge(ada, account)
    play(games[ends_first], *AT_PAR[1:])
    on(10, 13)
    play(games[1 - ends_first], *AT_PAR[1:])
    assert scored_attempt(account, march(10), "en").game.pk == games[ends_first]
