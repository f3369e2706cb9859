import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import CommandError

from games.players.models import Player
from games.puzzles.models import Puzzle
from tests.curation.support import (
    FILL,
    PUZZLES,
    act,
    add,
    confirm,
    press,
    puzzle,
    stored,
    text_of,
    upload,
)
from tests.puzzles.fixtures import day

HISTORY = f"{PUZZLES}log/"


def history_of(client, start):
    return text_of(client.get(f"{PUZZLES}{Puzzle.objects.get(start=start).pk}/history/"))


def test_an_import_is_in_the_history_of_the_site_and_of_each_puzzle(curator):
    puzzle("cat dog", 1)

    confirm(curator, upload(curator, f"cold,warm,{day(1)},", replace="on"))

    assert "Import: Added for 2 Mar 2027." in history_of(curator, "cold")
    assert "Import: Moved from 2 Mar 2027 to the reserve." in history_of(curator, "cat")
    for page in (HISTORY, f"{HISTORY}?batches=1", "/admin/"):
        assert "Import: 1 new, 1 moved to the reserve" in text_of(curator.get(page))
    assert "<td>cora</td>" in curator.get(HISTORY).text


def test_fills_replacements_and_actions_are_there_too(curator):
    press(curator, curator.get(f"{FILL}?days=1"), "schedule")
    add(curator, start="cat", target="dog", date=day(0), replace="on")
    act(curator, "swap_days", *Puzzle.objects.all())
    act(curator, "unschedule", *Puzzle.objects.all())

    page = text_of(curator.get(HISTORY))

    for entry in ("Fill: 1 new", "Replaced by CAT to DOG: Moved", "Swap: Moved", "List: Moved"):
        assert entry in page


def test_the_command_is_recorded_under_the_curator_that_it_names(curator, run):
    with pytest.raises(CommandError, match="no staff account is called nobody"):
        run("cold,warm", "--curator", "nobody")
    assert stored() == set()

    run("cold,warm", "--curator", "cora")

    assert "Import command: Added for the reserve." in history_of(curator, "cold")


def test_what_admins_do_to_players_is_not_shown_to_curators(curator):
    ada = Player.objects.create(username="lovelace")
    LogEntry.objects.log_actions(ada.pk, [ada], CHANGE, "Banned.")

    assert "Nothing yet" in text_of(curator.get(HISTORY))
