"""The commands and Python calls that the docs call public, each used as they show it."""

import io
import json
import re
import subprocess

import pytest
from django.core.management import call_command

import solver
from games.engine.refusals import Refusal
from games.terminal import word_ladder
from solver.routes import components, distances_to
from solver.search import search, search_steps
from solver.shortest import ShortestLadders
from solver.words import Tier
from tests.support.site import LADDER

WORDS = solver.Dictionary(["cat", "cot", "dot", "dog", "emu"])
CAT_TO_DOG = ["cat", "cot", "dot", "dog"]
FLAGS = {
    "backup": "--overwrite",
    "clean_up": "",
    "createsuperuser": "--username --noinput",
    "import_puzzles": "--dry-run --date-order day-first month-first --replace",
    "play": "--dictionary",
    "propose": "--days --theme",
    "restore": "--replace",
    "runserver": "",
    "serve": "--host --port",
    "solve": "--dictionary --pairs --algorithm queue fast --json",
}


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        call_command(command, "--help")

    usage = capsys.readouterr().out.partition("\n\n")[0]
    assert {command, *FLAGS[command].split()} <= set(re.findall(r"[\w-]+", usage))


def test_solve_keeps_its_json(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))

    output = subprocess.check_output(
        [LADDER, "solve", tmp_path / "words.txt", "cat", "dog", "--json"]
    )

    answer = json.loads(output)
    expected = {"start": "cat", "end": "dog", "ladder": CAT_TO_DOG, "steps": 3, "max_queue": 1}
    assert {key: answer[key] for key in expected} == expected
    assert isinstance(answer["seconds"], float)


def test_dictionaries(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncot\ndon't\n")
    notes = []

    words = solver.Dictionary.from_file(path=tmp_path / "words.txt", report=notes.append)

    assert (sorted(words), sorted(words.everyday)) == (["cat", "cot"], ["cat", "cot"])
    assert (len(words), len(notes), "cat" in words, "dog" in words) == (2, 1, True, False)
    assert "ladder" in solver.english()
    assert issubclass(solver.UnusableFile, ValueError)
    with pytest.raises(solver.UnusableFile, match="missing"):
        solver.Dictionary.from_file(tmp_path / "missing")


@pytest.mark.parametrize("find", [solver.find_word_ladder, solver.shortest_ladder])
def test_ladders(find):
    assert find(start="cat", end="dog", words=WORDS) == CAT_TO_DOG
    assert find("cat", "emu", WORDS) is None
    assert len(find("cold", "warm")) == 5


def test_searches_and_routes():
    found = search(start="cat", end="dog", words=WORDS)
    first, *_, last = search_steps(start="cat", end="dog", words=WORDS)
    ladders = ShortestLadders.between(start="cat", end="dog", words=WORDS)

    assert (list(found.ladder), found.max_queue) == (CAT_TO_DOG, 1)
    assert (list(first.ladder), list(first.enqueued), first.queue_length) == (["cat"], ["cot"], 1)
    assert (bool(first.found), bool(last.found)) == (False, True)
    assert distances_to(target="dog", words=WORDS, limit=2) == {"dog": 0, "dot": 1, "cot": 2}
    assert list(components(words=WORDS, length=3, up_to=Tier.RARE)) == [{*CAT_TO_DOG}, {"emu"}]
    assert [list(layer) for layer in ladders.layers] == [[word] for word in CAT_TO_DOG]
    assert list(ladders.onward["cat"]) == ["cot"]
    assert (ladders.count(), list(ladders.plainest())) == (1, CAT_TO_DOG)


def test_searches_keep_off_used_words():
    limits = {"used": {"cot"}, "up_to": Tier.EVERYDAY}

    assert solver.shortest_ladder("cat", "dog", WORDS, **limits) is None
    assert search("cat", "dog", WORDS, **limits).ladder is None
    assert not any(step.found for step in search_steps("cat", "dog", WORDS, **limits))
    assert "cat" not in distances_to("dog", WORDS, **limits)


def test_stack_and_queue():
    stack, queue = solver.Stack(), solver.Queue()
    for word in ("cat", "cot"):
        stack.push(word)
        queue.enqueue(word)
    clone = stack.clone()

    assert (stack.pop(), stack.peek(), clone.peek(), queue.dequeue()) == (
        "cot",
        "cat",
        "cot",
        "cat",
    )
    for each in (stack, queue):
        assert (len(each), each.size(), each.is_empty()) == (1, 1, False)


def test_the_terminal_game(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("cot\ndot\ndog\n"))

    assert word_ladder(start="cat", end="dog", words=WORDS) == "Player 1"
    assert word_ladder("cat", "dog") is None  # the input has ended
    with pytest.raises(Refusal):
        word_ladder("cat", "cat")
