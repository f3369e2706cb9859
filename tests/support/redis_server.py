"""A real Redis, on a port of its own."""

import shutil
import subprocess

import pytest
from redis import Redis

from tests.support.waiting import free_port, is_listening, wait_until


def find_redis():
    return shutil.which("redis-server")


class RedisServer:
    def __init__(self, folder):
        if not find_redis():
            pytest.skip("Tests of several processes need redis-server on PATH.")
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--databases", "1000"]
        self.process = subprocess.Popen(
            ["redis-server", *options, "--save", ""],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
        )
        wait_until(lambda: is_listening(self.port))

    def listeners(self, group):
        """How many subscriptions there are to the groups whose names begin like this."""
        with Redis.from_url(self.url) as client:
            groups = client.pubsub_channels(f"*__group__{group}*")
            return sum(count for _, count in client.pubsub_numsub(*groups))

    def kill(self):
        self.process.kill()
        self.process.wait()
