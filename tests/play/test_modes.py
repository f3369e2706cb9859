"""Each mode as it is stored and sent. The rules themselves are tested with the engine."""

import json
import re
from random import Random

import pytest

from games.engine import bots, rules
from games.engine.commands import Abandon, OfferTie, Play, Resign, Undo
from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.play import presence, services
from games.play.broadcast import read_snapshot
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.services import Cancel, Rematch
from games.players.bots import bot_player
from solver import english
from tests.engine.support import FREE_MODES
from tests.support.stored_games import command, guest, mark_absences, open_game, play, post, state

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", FREE_MODES)
def test_a_random_game_reloads_to_the_position_that_was_judged(mode, seed):
    random, seats = Random(seed), MODES[mode].seats
    game = open_game(mode, players={seat: guest() for seat in seats})
    position = LoadedGame.read(game).position
    for _ in range(25):
        seat = position.turn or random.choice(seats)
        top = position.ladder(seat)[-1]
        move = Play(random.choice(english().neighbours(top)), top)
        what = random.choice([move, move, move, Undo(top), OfferTie()])
        try:
            position = rules.apply(position, seat, what, english())
        except Refusal:
            continue
        command(game, seat, what)
        assert LoadedGame.read(game).position == position
    assert position.moves or position.outcome


def test_the_duel_of_the_rules_as_players_are_sent_it():
    game, seen = open_game("duel"), []
    for word in ("cord", "core", "care", "card", "ward"):
        play(game, word)
        now = state(game)
        seen.append((now["steps_left"], now["shortcut"], now["players"][1]["lives"]))
    assert seen == [(3, None, 3), (3, None, 2), (3, 2, 2), (2, None, 2), (1, None, 2)]
    assert "costs a life" in now["moves"][1]["why"]


def test_a_state_travels_as_facts_and_is_worded_as_it_is_sent():
    game = open_game("duel")
    play(game, "cord")
    play(game, "core")
    snapshot = read_snapshot(game)
    move = {"seat": 2, "word": "core", "verdict": "life_lost"}
    move["notes"] = [{"code": "life_lost", "word": "core"}]
    assert [each["moves"][1] for each in snapshot.states] == [move] * 3
    why = "CORE is a wait: it is no closer to WARM, and costs a life."
    assert json.loads(snapshot.text_for(1, "en"))["moves"][1] == move | {"why": why}


def test_a_waiting_race_shows_its_words_nowhere(client):
    made = post(client, "/api/games", mode="race", start="brick", target="stone")
    game = made.json()["id"]
    pages = [client.get(path, follow=True) for path in ("/", f"/games/{game}/review")]
    for answer in (made, *pages, client.get(f"/games/{game}/route")):
        assert not re.search(r"\b(brick|stone)\b", answer.text, re.IGNORECASE)


def test_a_racers_words_reach_nobody_else_until_the_end():
    game = open_game("race")
    play(game, "cord", "card", seat=1)
    for viewer in (2, None):
        seen = state(game, viewer)
        assert not re.search("cord|card", json.dumps(seen))
        assert (seen["players"][0]["steps"], seen["players"][0]["matched"]) == (2, 2)
    play(game, "ward", "warm", seat=1)
    assert state(game, 2)["players"][0]["ladder"] == ["cold", "cord", "card", "ward", "warm"]


def test_a_move_sent_again_after_its_undo_changes_nothing():
    game = open_game("coop")
    services.run_command(game, 1, "a", Play("cord", "cold"))
    command(game, 2, Undo("cord"))
    assert services.run_command(game, 1, "a", Play("cord", "cold")) == {}
    assert (state(game)["ladder"], state(game)["turn"]) == (["cold"], 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"mode": "coop", "bot": "easy"},
        {"mode": "solo", "bot": "easy"},
        {"mode": "coop", "clock": 30},
        {"mode": "solo", "clock": 30},
        {"clock": 4},
        {"clock": 3601},
        {"clock": True},
        {"bot": "grandmaster"},
        {"difficulty": 3},
    ],
)
def test_terms_that_make_no_sense_are_refused(client, fields):
    answer = post(client, "/api/games", **fields)
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")


def test_cancelling_cannot_lose_a_game_that_has_begun():
    game = open_game("classic")
    with pytest.raises(Refusal, match="taken up"):
        command(game, 1, Cancel())


def test_a_rematch_takes_both_swaps_seats_and_keeps_the_terms_and_the_score():
    game = open_game("duel", clock=30, hints=1)
    with pytest.raises(Refusal, match="finished game"):
        command(game, 1, Rematch())
    for names, scores in [(["Bo", "Ada"], [0, 1]), (["Ada", "Bo"], [1, 1])]:
        command(game, 2, Resign())
        command(game, 1, Rematch())
        command(game, 1, Rematch())
        assert (state(game)["rematch_offer"], state(game)["rematch"]) == (1, None)
        command(game, 2, Rematch())
        command(game, 1, Rematch())
        assert state(game, None)["rematch"] == state(game)["rematch"]
        game = state(game)["rematch"]
        new = state(game)
        assert [(p["name"], p["score"]) for p in new["players"]] == [
            *zip(names, scores, strict=True)
        ]
        assert [new[key] for key in ("mode", "status", "clock", "hint_limit")] == [
            *("duel", "playing", 30, 1)
        ]
    assert Game.objects.count() == 3


def test_a_clocked_rematch_does_not_start_without_the_one_who_offered_it():
    game = open_game("duel", clock=30)
    command(game, 2, Resign())
    command(game, 1, Rematch())
    Seat.objects.filter(number=1).update(presence="away")
    command(game, 2, Rematch())
    assert (state(game)["rematch_offer"], state(game)["rematch"]) == (2, None)
    assert [player["presence"] for player in state(game)["players"]] == ["away", "here"]


@pytest.mark.parametrize(("clock", "returned"), [(30, True), (None, False)])
def test_asking_again_returns_an_offer_only_where_being_away_would_lose(clock, returned):
    game = open_game("duel", clock=clock)
    command(game, 2, Resign())
    command(game, 1, Rematch(ask_again=True))
    command(game, 2, Rematch(ask_again=True))
    assert (state(game)["rematch_offer"] == 2) == returned
    command(game, 1, Rematch())
    assert state(game)["rematch"]


def test_a_coop_names_whoever_undid_a_move_until_the_next_one():
    game = open_game("coop")
    play(game, "cord")
    command(game, 2, Undo("cord"))
    assert state(game)["undone"] == {"seat": 2, "word": "cord"}
    play(game, "bold")
    assert "undone" not in state(game)


def test_a_bot_declines_ties_never_leaves_and_takes_a_rematch(time_machine):
    game = open_game("duel", players={1: guest(), 2: bot_player(bots.Strength.EASY)})
    command(game, 1, OfferTie())
    assert state(game)["tie_offer"] is None
    time_machine.move_to(Game.objects.get().created_at + presence.GONE_AFTER * 2)
    mark_absences()
    with pytest.raises(Refusal):
        command(game, 1, Abandon())
    command(game, 1, Resign())
    command(game, 1, Rematch())
    assert [player["bot"] for player in state(state(game)["rematch"])["players"]] == ["easy", None]


def test_two_processes_playing_a_bots_turn_make_one_move(time_machine):
    game = open_game("race", players={1: guest(), 2: bot_player(bots.Strength.HARD)})
    due = Game.objects.get().bot_at
    play(game, "bold", seat=1)
    assert Game.objects.get().bot_at == due
    time_machine.move_to(due, tick=False)
    claim = services.claim_bot_turn(game)
    assert services.claim_bot_turn(game) is None
    services.play_for_bot(game, claim, Play("cord", "cold"))
    services.play_for_bot(game, claim, Play("card", "cord"))
    assert state(game, 2)["ladder"] == ["cold", "cord"]


def test_a_bots_turn_comes_again_if_the_process_that_claimed_it_dies(time_machine):
    game = open_game("duel", players={2: guest(), 1: bot_player(bots.Strength.HARD)})
    time_machine.move_to(Game.objects.get().bot_at, tick=False)
    lapsed = services.claim_bot_turn(game)
    time_machine.move_to(lapsed, tick=False)
    claim = services.claim_bot_turn(game)
    services.play_for_bot(game, lapsed, Play("bold", "cold"))
    services.play_for_bot(game, claim, Play("cord", "cold"))
    assert state(game)["ladder"] == ["cold", "cord"]


@pytest.mark.parametrize("mode", MODES)
def test_every_finished_game_has_a_review_even_with_no_moves(client, mode):
    game = open_game(mode, players={seat: guest() for seat in MODES[mode].seats})
    assert client.get(f"/games/{game}/review").url == f"/games/{game}"
    command(game, 1, Resign())
    ladders = client.get(f"/games/{game}/review").context["ladders"]
    assert [ladder["steps"][0]["word"] for ladder in ladders] == ["cold"] * len(
        MODES[mode].climbers()
    )
