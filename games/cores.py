"""Keeping a server's threads on one processor core, where the system allows that.

They take turns at the interpreter's lock, so a second core runs no more of their code. It does
make each turn begin with cold caches: see "Crowds" in docs/figures.md.
"""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ALL = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()


def keep_to_one_core() -> None:
    """For this thread and those that it starts. At random, so that a machine's sites spread out."""
    if _ALL:
        _run_on({random.choice([*_ALL])})


def use_any_core() -> None:
    """For a thread whose work needs no interpreter, such as a password's hash."""
    if _ALL:
        _run_on(_ALL)


@contextmanager
def on_any_core() -> Iterator[None]:
    """For such work, or for starting a process, which inherits this thread's cores."""
    own = os.sched_getaffinity(0) if _ALL else None
    use_any_core()
    try:
        yield
    finally:
        if own:
            _run_on(own)


def _run_on(cores: set[int]) -> None:
    with suppress(OSError):  # a sandbox may refuse, and the site is then only slower
        os.sched_setaffinity(0, cores)
