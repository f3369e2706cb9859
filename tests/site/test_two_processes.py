"""Two servers with one data folder and a real Redis between them."""

from functools import partial

import pytest
from redis import Redis

from tests.support.classic import begin_game, puzzle
from tests.support.redis_server import RedisServer
from tests.support.site import PATIENCE, Site
from tests.support.waiting import at_once, wait_until


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def servers(redis, tmp_path_factory):
    """They start together on an empty folder, so both find that it needs migrating."""
    folder = tmp_path_factory.mktemp("two") / "data"
    both = [Site(folder, REDIS_URL=redis.url) for _ in range(2)]
    try:
        at_once(*(server.start for server in both))
        yield both
    finally:
        for server in both:
            server.kill()
    for server in both:
        assert "Traceback" not in server.log.read_text()


def wait_for_both_to_listen(redis):
    with Redis.from_url(redis.url) as client:
        wait_until(lambda: any(n == 2 for _, n in client.pubsub_numsub(*client.pubsub_channels())))


def test_players_on_different_processes_hear_each_other_through_redis(servers, redis):
    game, ada, bo = begin_game(servers[0])
    wait_for_both_to_listen(redis)

    with (
        Redis.from_url(redis.url) as client,
        client.pubsub() as overheard,
        ada.socket(game) as one,
        bo.socket(game, servers[1]) as two,
    ):
        overheard.psubscribe("*")
        assert overheard.get_message(timeout=PATIENCE)["type"] == "psubscribe"
        one.play("cat", "cot")
        wait_until(lambda: b"cot" in overheard.get_message(timeout=PATIENCE)["data"])
        assert two.until(turn=2)["ladder"] == ["cat", "cot"]
        two.play("cot", "dot")
        assert one.until(ladder=["cat", "cot", "dot"])["turn"] == 1


def test_of_two_moves_on_two_processes_exactly_one_stands(servers):
    for _ in range(5):
        game, ada, _ = begin_game(servers[0])
        with ada.socket(game) as here, ada.socket(game, servers[1]) as there:
            results = at_once(
                partial(here.ask, "move", after="cat", word="cot"),
                partial(there.ask, "move", after="cat", word="bat"),
            )

            assert sorted(result["ok"] for result in results) == [False, True]
            stood = "cot" if results[0]["ok"] else "bat"
            assert here.until(turn=2)["ladder"] == there.until(turn=2)["ladder"] == ["cat", stood]


def test_play_goes_on_while_redis_is_down_and_both_listen_again_after(servers, redis):
    game, ada, bo = begin_game(servers[0])
    with ada.socket(game) as one, bo.socket(game, servers[1]) as two:
        two.until()
        redis.kill()
        try:
            assert ada.get("/healthz").status_code == 503
            assert ada.make_game(**puzzle())
            one.play("cat", "cot")
            assert two.until(turn=2)["ladder"] == ["cat", "cot"]
        finally:
            redis.start()

        wait_for_both_to_listen(redis)
        assert ada.get("/healthz").status_code == 200
        two.play("cot", "dot")
        assert one.until(ladder=["cat", "cot", "dot"])["turn"] == 1
