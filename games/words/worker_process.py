"""What runs inside a worker process. It must not need Django."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable
from typing import Any

from games.words.source import WordSource, edited

# On a busy core the server gets two thirds, and a worker one. With less, someone who waits for a
# review would wait for as long as the site stayed busy.
_NICENESS = 3


def begin() -> None:
    os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    threading.Thread(target=_end_with_server, daemon=True).start()


def search(work: Callable[..., Any], source: WordSource, *arguments: object) -> Any:
    return work(*arguments, edited(source))


def apply_to_each(work: Callable[[Any], Any], items: Iterable[object]) -> list[Any]:
    return [work(item) for item in items]


def _end_with_server() -> None:
    """A server that is killed outright has no chance to stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
