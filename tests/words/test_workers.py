"""Searches in worker processes."""

import os
import signal
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from games.engine.refusals import Refusal
from games.words.models import WordEdit
from games.words.wordlist import forget_words, site_words
from games.words.workers import Workers, stop_all
from tests.support.waiting import PATIENCE, wait_until
from tests.words import searches


@pytest.fixture
def workers(db):
    forget_words()
    yield (pool := Workers(count=1, most_waiting=2, remembered=2))
    pool._pool.shutdown()
    forget_words()


def test_a_search_runs_in_another_process_of_only_slightly_lower_priority(workers):
    process_id, niceness = workers.ask(searches.own_process, language="en").result(PATIENCE)

    assert process_id != os.getpid()
    assert niceness == min(os.nice(0) + 3, 19)


def test_the_latest_answers_are_worked_out_once(workers):
    def ask(question):
        return workers.ask(searches.moment, question, language="en").result(PATIENCE)

    a, b = ask("a"), ask("b")
    assert ask("a") == a
    ask("c")

    assert ask("a") == a
    assert ask("b") > b


def test_an_edit_of_the_word_list_reaches_the_next_search(workers):
    assert workers.ask(searches.has_word, "cat", language="en").result(PATIENCE)

    WordEdit.objects.create(word="cat", tier=None)
    forget_words()

    assert not workers.ask(searches.has_word, "cat", language="en").result(PATIENCE)


def test_a_full_queue_refuses_new_work_but_not_what_it_has(workers, tmp_path):
    signal_file = tmp_path / "go"
    queued = [
        workers.ask(searches.wait_for_file, signal_file, number, language="en")
        for number in range(2)
    ]

    with pytest.raises(Refusal, match="busy"):
        workers.ask(searches.has_word, "cat", language="en")
    assert workers.ask(searches.wait_for_file, signal_file, 1, language="en") is queued[1]

    signal_file.touch()
    assert [answer.result(PATIENCE) for answer in queued] == [0, 1]
    assert workers.ask(searches.has_word, "cat", language="en").result(PATIENCE)


def test_a_queued_search_that_nobody_asks_for_any_more_is_dropped(db, tmp_path, monkeypatch):
    pool = Workers(count=1, most_waiting=8, remembered=8)
    queued = [
        pool.ask(searches.wait_for_file, tmp_path / "go", number, language="en")
        for number in range(8)
    ]

    monkeypatch.setattr("games.words.workers.WANTED_SECONDS", 0)
    wanted = pool.ask(searches.has_word, "cat", language="en")
    (tmp_path / "go").touch()

    assert (wanted.result(PATIENCE), queued[-1].cancelled()) == (True, True)
    assert pool.ask(searches.wait_for_file, tmp_path / "go", 7, language="en").result(PATIENCE) == 7


def test_a_failure_is_not_remembered(workers, tmp_path):
    path = tmp_path / "file"
    assert isinstance(
        workers.ask(searches.read, path, language="en").exception(PATIENCE), FileNotFoundError
    )

    path.write_text("here")

    assert workers.ask(searches.read, path, language="en").result(PATIENCE) == "here"


def test_a_worker_that_dies_in_a_long_job_is_a_refusal_and_not_a_wait(workers):
    with pytest.raises(Refusal, match="killed or could not start"):
        list(workers.map(os._exit, [1]))


def test_a_long_job_keeps_its_order_and_lets_other_work_in(workers):
    answers = workers.map(searches.stamped, range(500))
    first = next(answers)

    between = workers.ask(searches.moment, "between", language="en").result(PATIENCE)
    numbers, moments = zip(first, *answers, strict=True)

    assert numbers == tuple(range(500))
    assert sum(moment < between for moment in moments) <= 50


def test_an_idle_worker_exits_and_another_starts_when_needed(workers, monkeypatch):
    first, _ = workers.ask(searches.own_process, language="en").result(PATIENCE)
    workers.stop_if_idle()
    assert psutil.pid_exists(first)

    monkeypatch.setattr("games.words.workers.IDLE_SECONDS", 0)
    workers.stop_if_idle()

    wait_until(lambda: not psutil.pid_exists(first))
    assert workers.ask(searches.has_word, "gato", language="es").result(PATIENCE)


def test_stopping_does_not_wait_for_a_search(workers, tmp_path):
    endless = workers.ask(searches.wait_for_file, tmp_path / "never", 0, language="en")

    stop_all()

    assert isinstance(endless.exception(PATIENCE), BrokenExecutor)


def test_what_a_killed_worker_left_undone_can_be_asked_again(workers, tmp_path):
    process_id, _ = workers.ask(searches.own_process, language="en").result(PATIENCE)
    lost = workers.ask(searches.wait_for_file, tmp_path / "go", 7, language="en")

    os.kill(process_id, signal.SIGKILL)
    assert isinstance(lost.exception(PATIENCE), BrokenExecutor)

    (tmp_path / "go").touch()
    assert (
        workers.ask(searches.wait_for_file, tmp_path / "go", 7, language="en").result(PATIENCE) == 7
    )


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="It looks for processes in /proc.")
def test_workers_end_with_a_server_that_is_killed(own_site):
    assert own_site.visitor().get("/solver?start=cold&target=warm").status_code == 200
    children = [child for child, parent in parents().items() if parent == own_site.process.pid]
    assert children

    own_site.kill()

    wait_until(lambda: parents().keys().isdisjoint(children))


def parents():
    found = {}
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (path / "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                found[int(path.name)] = int(parent)
    return found


def test_a_worker_has_the_servers_words_though_their_file_has_changed(workers, settings, tmp_path):
    (file := tmp_path / "words.txt").write_text("cat\ncot\n")
    settings.LADDER_DICTIONARY = str(file)
    assert "cot" in site_words("en")

    file.write_text("cat\ncut\n")

    assert workers.ask(searches.has_word, "cot", language="en").result(PATIENCE)
    assert not workers.ask(searches.has_word, "cut", language="en").result(PATIENCE)
