"""Running one piece of database work in the middle of another, on PostgreSQL."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from django.db import connection

from games.engine.refusals import Refusal
from tests.support.waiting import PATIENCE

_TAKES_A_LOCK = re.compile(r"^(INSERT|UPDATE|DELETE)| FOR (NO KEY )?UPDATE|pg_advisory")
_SOMEONE_WAITS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0
"""


def interrupt(first, second, step):
    """Stop `first` just before its lock number `step`, or its commit, and let `second` overtake.

    `second` runs until it ends or has to wait, and then both go on. A refusal is an answer; any
    other error is raised. Returns False if `first` has no such step, and so ran alone.
    """
    stopped, go_on, steps = threading.Event(), threading.Event(), iter(range(step, -999, -1))

    def pause():
        if next(steps) == 0:
            stopped.set()
            assert go_on.wait(PATIENCE)

    def before_query(execute, sql, *rest):
        if _TAKES_A_LOCK.search(sql):
            pause()
        return execute(sql, *rest)

    def run_first():
        commit = connection.commit
        connection.commit = lambda: (pause(), commit())  # this thread's own connection
        with connection.execute_wrapper(before_query):
            _run(first)

    with ThreadPoolExecutor(2) as threads:
        running = [threads.submit(run_first)]
        while not (stopped.is_set() or running[0].done()):
            stopped.wait(0.005)
        try:
            if stopped.is_set():
                running.append(threads.submit(_run, second))
                while wait(running[1:], 0.005).not_done and not _someone_waits():
                    pass
        finally:
            go_on.set()
        for work in running:
            work.result()
    return stopped.is_set()


def _run(work):
    try:
        with suppress(Refusal):
            work()
    finally:
        connection.close()


def _someone_waits():
    with connection.cursor() as cursor:
        cursor.execute(_SOMEONE_WAITS)
        return bool(cursor.fetchall())
