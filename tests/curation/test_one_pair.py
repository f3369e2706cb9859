"""One pair is one puzzle, whichever way it comes in, unless the curator asks for a repeat."""

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError

from games.puzzles.models import Puzzle
from tests.curation.support import (
    FILL,
    PUZZLES,
    add,
    confirm,
    play,
    press,
    puzzle,
    stored,
    text_of,
    upload,
)
from tests.puzzles.fixtures import day


def days_of_cold():
    return list(
        Puzzle.objects.filter(start="cold", target="warm")
        .order_by("pk")
        .values_list("date", flat=True)
    )


def by_form(client, **choices):
    return add(client, start="Cold", target="WARM", date=day(0), **choices)


def by_import(client, **choices):
    preview = upload(client, f"Cold,WARM,{day(0)},", **choices)
    return text_of(confirm(client, preview) if "confirm" in preview.context else preview)


def by_fill(client, **choices):
    page = client.get(f"{FILL}?days=1&length=5")
    return text_of(press(client, page, "schedule", start0="Cold", target0="WARM", **choices))


every_way = pytest.mark.parametrize("bring", [by_form, by_import, by_fill])


@every_way
def test_a_pair_in_reserve_is_given_the_day_and_keeps_its_title(curator, bring):
    waiting = puzzle("cold warm", title="Thaw")

    bring(curator)

    assert stored() == {("cold", "warm", day(0), "Thaw")}
    assert Puzzle.objects.get() == waiting


@every_way
@pytest.mark.parametrize(("offset", "why"), [(3, "is already the daily"), (-3, "was the daily")])
def test_a_pair_with_a_day_gets_another_only_when_asked(curator, bring, offset, why):
    puzzle("cold warm", offset)

    assert why in bring(curator)
    assert days_of_cold() == [day(offset)]
    bring(curator, repeat="on")
    assert days_of_cold() == [day(offset), day(0)]


@pytest.mark.parametrize("bring", [by_import, by_fill])
def test_replacing_moves_a_pair_but_not_from_the_past(curator, bring):
    moved = puzzle("cold warm", 3)

    bring(curator, replace="on")
    assert days_of_cold() == [day(0)]

    Puzzle.objects.filter(pk=moved.pk).update(date=day(-1))
    assert "was the daily" in bring(curator, replace="on")
    assert days_of_cold() == [day(-1)]


def test_adding_a_pair_that_is_in_reserve_makes_no_copy(curator):
    puzzle("cold warm", title="Thaw")

    assert "no copy was made" in add(curator, start="cold", target="warm")
    assert Puzzle.objects.get().title == "Thaw"


def test_adding_a_pair_again_does_not_overwrite_its_title(curator):
    puzzle("cold warm", 1, title="Thaw")

    assert "is stored already" in add(curator, start="cold", target="warm", date=day(1), title="B")
    assert Puzzle.objects.get().title == "Thaw"


def test_adding_is_no_way_round_the_right_to_change(curator):
    puzzle("cold warm", title="Thaw")
    Permission.objects.get(codename="change_puzzle").group_set.clear()

    assert "is stored already" in add(curator, start="cold", target="warm", title="Mine")
    assert Puzzle.objects.get().title == "Thaw"


def test_a_puzzle_cannot_be_edited_into_a_copy(curator):
    puzzle("cold warm")
    other = puzzle("cat dog")

    page = curator.post(f"{PUZZLES}{other.pk}/change/", {"start": "cold", "target": "warm"})

    assert "COLD to WARM is stored already" in text_of(page)
    assert days_of_cold() == [None]


def test_filling_two_days_with_one_pair_is_refused(curator):
    typed = {"start0": "cold", "target0": "warm", "start1": "cold", "target1": "warm"}

    page = press(curator, curator.get(f"{FILL}?days=2"), "schedule", **typed)

    assert "down for 1 Mar 2027 too" in text_of(page)
    assert stored() == set()


@pytest.mark.parametrize("new_day", [day(9), None], ids=["moved", "cleared"])
def test_an_edited_export_moves_its_puzzle(curator, run, new_day):
    puzzle("cold warm", 1, title="Thaw")
    puzzle("cat dog", 2)
    file = curator.get(f"{PUZZLES}export.csv").content

    run(file.replace(str(day(1)).encode(), str(new_day or "").encode()), "--replace")

    assert stored() == {("cold", "warm", new_day, "Thaw"), ("cat", "dog", day(2), "")}
    assert Puzzle.objects.count() == 2


def test_a_tables_only_date_can_be_cleared_but_bare_pairs_move_nothing(curator, run):
    puzzle("cold warm", 1)

    run(b"start,target,title\ncold,warm,Thaw\n", "--replace")
    assert days_of_cold() == [day(1)]
    confirm(curator, upload(curator, "cold,warm,,", replace="on"))
    assert days_of_cold() == [None]


def test_a_day_that_is_kept_against_the_table_is_explained(run):
    play(puzzle("cold warm", 0))
    puzzle("cat dog", 1)
    table = f"cold,warm,,\ncat,dog,,\nlead,gold,{day(2)},\n"

    assert "CAT to DOG keeps its day, 2 Mar 2027: replacing was not chosen" in run(table)
    assert "COLD to WARM keeps its day, 1 Mar 2027: it is past or played" in run(table, "--replace")
    assert days_of_cold() == [day(0)]


def test_the_command_repeats_only_when_asked(run):
    puzzle("cold warm", 1)

    with pytest.raises(CommandError, match="replace, which moves it, or to repeat it"):
        run(f"cold,warm,{day(5)},")
    run(f"cold,warm,{day(5)},", "--repeat")
    run(f"cold,warm,{day(5)},", "--repeat")

    assert days_of_cold() == [day(1), day(5)]


def test_copies_that_are_stored_already_can_be_exported_moved_and_retitled(curator, run):
    first, *_ = [puzzle("cold warm", offset) for offset in (1, 2, None, None)]
    file = curator.get(f"{PUZZLES}export.csv").content

    run(file.replace(str(day(2)).encode(), str(day(9)).encode()), "--replace")
    fields = {"start": "cold", "target": "warm", "date": day(1), "title": "Thaw"}
    curator.post(f"{PUZZLES}{first.pk}/change/", fields)

    assert days_of_cold() == [day(1), day(9), None, None]
    assert Puzzle.objects.get(title="Thaw") == first


def test_the_starter_set_leaves_stored_puzzles_as_they_are(curator):
    puzzle("lead gold", title="Mine")
    puzzle("cold warm", 3, title="Mine too")
    puzzle("wheat bread")
    before = stored()

    confirm(curator, curator.get(f"{PUZZLES}starters/"))

    assert before < stored()
    assert Puzzle.objects.count() == len({(start, target) for start, target, *_ in stored()})


def test_a_site_with_its_own_words_has_no_starter_set(curator, use_dictionary):
    use_dictionary("cold cord word ward warm")

    assert "Starter set" not in text_of(curator.get(PUZZLES))
    assert "its own words" in text_of(curator.get(f"{PUZZLES}starters/", follow=True))
