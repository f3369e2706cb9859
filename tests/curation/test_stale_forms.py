"""Forms that are sent twice, or after another curator has been at work."""

import copy
from functools import partial

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection

from games.puzzles.models import Puzzle
from tests.curation.support import (
    FILL,
    PUZZLES,
    act,
    confirm,
    inputs_on,
    press,
    puzzle,
    stored,
    text_of,
    upload,
)
from tests.puzzles.fixtures import day
from tests.support.waiting import at_once


def twice_at_once(client, send):
    def click(browser):
        try:
            return send(browser)
        finally:
            connection.close()

    return at_once(*(partial(click, copy.copy(client)) for _ in range(2)))


@pytest.mark.parametrize("fields", [{}, {"date": day(1)}, {"date": day(1), "repeat": "on"}])
def test_two_clicks_on_save_store_one_puzzle(transactional_db, curator, fields):
    form = {"start": "cold", "target": "warm"} | fields

    answers = twice_at_once(curator, lambda browser: browser.post(f"{PUZZLES}add/", form))

    assert [answer.status_code for answer in answers] == [302, 302]
    assert Puzzle.objects.count() == LogEntry.objects.count() == 1


def test_two_clicks_on_schedule_these_store_each_day_once(transactional_db, curator):
    form = inputs_on(curator.get(f"{FILL}?days=2")) | {"do": "schedule"}

    answers = twice_at_once(curator, lambda browser: browser.post(FILL, form))

    assert [answer.status_code for answer in answers] == [302, 302]
    assert Puzzle.objects.count() == 2


def test_a_swap_that_is_sent_twice_does_not_undo_itself(curator):
    one, other = puzzle("cold warm", 1), puzzle("cat dog", 2)
    shown = inputs_on(curator.get(PUZZLES))

    for _ in range(2):
        assert "have swapped days" in text_of(act(curator, "swap_days", one, other, **shown))
    assert stored() == {("cold", "warm", day(2), ""), ("cat", "dog", day(1), "")}

    Puzzle.objects.filter(pk=one.pk).update(date=day(5))
    assert "changed meanwhile" in text_of(act(curator, "swap_days", one, other, **shown))


@pytest.mark.parametrize("theirs", [day(5), None])
def test_an_open_form_keeps_another_curators_change(curator, theirs):
    address = f"{PUZZLES}{puzzle('cold warm', 1).pk}/change/"
    form = inputs_on(curator.get(address))
    Puzzle.objects.update(date=theirs)

    curator.post(address, form | {"title": "Thaw"})

    assert stored() == {("cold", "warm", theirs, "Thaw")}


def test_a_change_that_is_sent_twice_blames_nobody(curator):
    address = f"{PUZZLES}{puzzle('cat dog', 1).pk}/change/"
    form = inputs_on(curator.get(address)) | {"target": "Dot", "title": "Pets "}

    assert [curator.post(address, form).status_code for _ in range(2)] == [302, 302]
    assert stored() == {("cat", "dot", day(1), "Pets")}


def test_two_changes_to_one_field_are_shown_before_one_wins(curator):
    address = f"{PUZZLES}{puzzle('cold warm', 1).pk}/change/"
    form = inputs_on(curator.get(address))
    Puzzle.objects.update(date=day(5))

    refused = curator.post(address, form | {"date": day(9)})
    assert f"Someone changed this to “{day(5)}”" in text_of(refused)
    assert Puzzle.objects.get().date == day(5)

    curator.post(address, inputs_on(refused))
    assert Puzzle.objects.get().date == day(9)


def test_a_preview_that_would_now_do_more_is_shown_again(curator):
    preview = upload(curator, f"cold,warm,{day(1)},", replace="on")
    puzzle("cat dog", 1)

    again = confirm(curator, preview)

    assert "These lose their day: CAT to DOG" in text_of(again)
    assert stored() == {("cat", "dog", day(1), "")}
    assert "Imported: 1 new, 1 moved to the reserve" in text_of(confirm(curator, again))


def test_an_open_fill_does_not_take_a_day_that_was_filled_meanwhile(curator):
    page = curator.get(f"{FILL}?days=2")
    puzzle("cat dog", 1)

    assert "is taken by CAT to DOG" in text_of(press(curator, page, "schedule"))
    assert stored() == {("cat", "dog", day(1), "")}


def test_an_open_fill_keeps_a_title_that_was_changed_meanwhile(curator):
    puzzle("cold warm", title="Thaw")
    page = curator.get(f"{FILL}?days=1")
    Puzzle.objects.update(title="Theirs")

    press(curator, page, "schedule")

    assert stored() == {("cold", "warm", day(0), "Theirs")}
