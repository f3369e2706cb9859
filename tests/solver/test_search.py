import os
import subprocess
import sys
from itertools import islice

import pytest

from solver import Dictionary, find_word_ladder, shortest_ladder
from solver.search import search, search_steps

SMART_TEXT = """smart scart start swart smalt smarm scant scatt scare scarf scarp scars scary
sturt stare stark stars"""
SMART = Dictionary(SMART_TEXT.split())


def test_the_queue_grows_to_5_11_and_14_stacks_from_smart_to_scary():
    steps = list(islice(search_steps("smart", "scary", SMART), 3))
    assert [step.queue_length for step in steps] == [5, 11, 14]
    assert [step.ladder for step in steps] == [["smart"], ["smart", "scart"], ["smart", "start"]]
    assert steps[0].enqueued == ["scart", "start", "swart", "smalt", "smarm"]
    assert search("smart", "scary", SMART) == (["smart", "scart", "scary"], 14)


def test_only_the_last_step_finds_the_ladder_and_reading_it_takes_nothing_away():
    *earlier, last = search_steps("smart", "scary", SMART)
    assert not any(step.found for step in earlier)
    assert last.found
    assert last.ladder == last.ladder == ["smart", "scart", "scary"]


@pytest.mark.parametrize(
    ("start", "end", "ladder", "max_queue"),
    [
        ("cat", "cat", ["cat"], 1),
        (" CAT ", "Cot\n", ["cat", "cot"], 1),
        ("emu", "cat", None, 1),
        ("cat", "cut", None, 0),
        ("cut", "cat", None, 0),
        ("cut", "cut", None, 0),
        ("cat", "coat", None, 0),
        ("", "", None, 0),
    ],
)
def test_edge_cases(start, end, ladder, max_queue):
    words = Dictionary(["cat", "cot", "emu", "coat"])
    assert search(start, end, words) == (ladder, max_queue)
    assert shortest_ladder(start, end, words) == ladder


@pytest.mark.parametrize("find", [find_word_ladder, shortest_ladder])
def test_the_shipped_list_serves_only_where_no_dictionary_is_given(find):
    assert len(find("cold", "warm")) == 5
    assert find("cold", "warm", Dictionary()) is None


@pytest.mark.parametrize("find", [find_word_ladder, shortest_ladder])
def test_other_alphabets(find):
    words = Dictionary(["an\u0303o", "ano", "uno", "Fuß", "muß", "fuss", "КОТ", "кит"])
    assert find("AÑO", "uno", words) == ["año", "ano", "uno"]
    assert find("FUẞ", "muß", words) == ["fuß", "muß"]
    assert find("кот", "КИТ", words) == ["кот", "кит"]


def test_the_solver_loads_no_django():
    script = "import solver, sys; solver.find_word_ladder('cat', 'dog'); print(*sys.modules)"
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    modules = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "solver.search" in modules.split()
    assert "django" not in modules.split()
