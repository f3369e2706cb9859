"""A large room is read out, and cleared away, a little at a time."""

import datetime as dt
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.accounts.cleanup import batches
from games.rooms import store
from games.rooms.models import Room, RoundResult
from tests.rooms.support import AT_PAR


@pytest.fixture
def six_results(host, ada, bo, monkeypatch):
    monkeypatch.setattr(store, "_RESULTS_A_STEP", 2)
    for _ in range(3):
        host.start()
        for member in (ada, bo):
            member.begin().play(*AT_PAR)
    host.do("end")


def test_the_results_come_a_round_at_a_time(six_results, host):
    parts = list(host.get(f"/rooms/{host.code}/results.csv").streaming_content)

    assert [part.count(b"\n") for part in parts] == [0, 1, 2, 2, 2]


def test_closing_deletes_in_steps_and_only_for_the_host(six_results, host, ada):
    assert (ada.ask("close").status_code, RoundResult.objects.count()) == (403, 6)

    with CaptureQueriesContext(connection) as queries:
        host.do("close")

    steps = [
        q for q in queries if q["sql"].startswith("DELETE") and 'roundresult"."id" IN' in q["sql"]
    ]
    assert (len(steps), Room.objects.count()) == (3, 0)


def test_an_unused_room_is_cleared_in_steps(six_results, time_machine):
    time_machine.move_to(Room.objects.get().used_at + dt.timedelta(days=366))

    left = [RoundResult.objects.count() for _ in batches(Counter())]

    assert ({4, 2, 0} <= set(left), Room.objects.count()) == (True, 0)
