import pytest

from games.puzzles.models import Puzzle
from tests.curation.support import FILL, PUZZLES, press, puzzle, rows_on, stored, text_of
from tests.puzzles.fixtures import day


def test_the_calendar_shows_puzzles_and_gaps(curator):
    puzzle("cold warm", 0, title="Thaw")
    puzzle("cat dog", -1)

    march = text_of(curator.get(f"{PUZZLES}calendar/"))
    february = text_of(curator.get(f"{PUZZLES}calendar/?month=2027-02"))

    assert "29 of the next 30 days" in march
    assert "COLD to WARM" in march
    assert march.count("+ Add") == 30
    assert "CAT to DOG" in february
    assert "+ Add" not in february


@pytest.mark.parametrize("month", ["soon", "2027-13", "0001-01", "9999-12"])
def test_a_month_that_is_none_is_not_found(curator, month):
    assert curator.get(f"{PUZZLES}calendar/?month={month}").status_code == 404


def test_filling_stores_just_what_was_reviewed(curator):
    kept = puzzle("cat dog", 3)

    page = curator.get(FILL)
    assert Puzzle.objects.get() == kept
    press(curator, page, "schedule")

    proposed = {(*row.pair, row.date, row.title) for row in rows_on(page)}
    assert stored() == proposed | {("cat", "dog", day(3), "")}
    assert set(Puzzle.objects.values_list("date", "fair")) == {(day(n), True) for n in range(30)}


def test_the_generator_takes_a_length_and_a_difficulty(curator):
    press(curator, curator.get(f"{FILL}?days=3&length=6&difficulty=hard"), "schedule")

    assert [(len(p.start), p.difficulty) for p in Puzzle.objects.all()] == [(6, "hard")] * 3


def test_a_proposal_can_be_changed_for_another_swapped_or_typed_over(curator):
    page = curator.get(f"{FILL}?days=4")
    first, second, third, _ = rows_on(page)

    page = press(curator, page, "another:0")
    another = rows_on(page)[0]
    page = press(curator, page, "later:1")
    press(curator, page, "schedule", start3="", target3="", title0="Mine")

    assert another.pair != first.pair
    assert stored() == {
        (*another.pair, day(0), "Mine"),
        (*third.pair, day(1), third.title),
        (*second.pair, day(2), second.title),
    }


def test_a_mistake_stores_nothing_and_keeps_what_was_typed(curator):
    page = press(
        curator,
        curator.get(f"{FILL}?days=2"),
        "schedule",
        start0="zzzz",
        target0="warm",
        title1="Mine",
    )

    assert "ZZZZ is not in the word list" in text_of(page)
    assert rows_on(page)[1].title == "Mine"
    assert stored() == set()


def test_the_reserve_is_offered_first_and_only_once(curator):
    waiting = puzzle("cold warm", title="Thaw")

    press(curator, curator.get(f"{FILL}?days=2"), "schedule")

    assert Puzzle.objects.get(date=day(0)) == waiting
    assert Puzzle.objects.filter(start="cold").count() == 1


def test_a_word_list_that_runs_out_offers_what_it_has(curator, use_dictionary):
    use_dictionary("cat cot dot dog")

    page = curator.get(FILL)

    assert "too small" in text_of(page)
    assert len(rows_on(page)) == 1


def test_bad_options_are_explained(curator):
    assert "less than or equal to 366" in text_of(curator.get(f"{FILL}?days=9999"))
    assert curator.post(FILL, {"do": "schedule"}).status_code == 400


def test_a_kind_of_puzzle_that_runs_short_says_so(curator, use_dictionary):
    use_dictionary("cat cot dot dog dig")

    page = curator.get(f"{FILL}?days=90&length=3")

    assert f"It had puzzles for {len(rows_on(page))} of 90 empty days" in text_of(page)
    assert "run out of such puzzles with fresh words" in text_of(page)
    assert "has run out" in text_of(press(curator, page, "another:0"))


def test_a_refusal_is_at_the_top_and_the_page_opens_there(curator):
    page = press(curator, curator.get(f"{FILL}?days=2"), "schedule", start1="zzzz", target1="warm")

    above, _, below = text_of(page).partition("Propose afresh")
    assert '<a href="#day-1">Tue 2 Mar</a>: ZZZZ is not in the word list' in above
    assert f'<form method="post" action="{FILL}?days=2">' in below


@pytest.mark.parametrize("first", [[], ["later:0", "later:0"]], ids=["at once", "after swaps"])
def test_a_cleared_title_stays_cleared(curator, first):
    puzzle("cold warm", title="Thaw")
    page, typed = curator.get(f"{FILL}?days=2"), {"title0": ""}

    for button in [*first, "schedule"]:
        page, typed = press(curator, page, button, **typed), {}

    assert ("cold", "warm", day(0), "") in stored()
