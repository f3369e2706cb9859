"""Waiting for another process, and racing against one."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

PATIENCE = 30


def wait_until(holds, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not holds():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


def at_once(*actions):
    """Let the actions go at the same instant, and return what each returned."""
    line = threading.Barrier(len(actions))

    def run(action):
        line.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
