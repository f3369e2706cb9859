"""A room's results as CSV."""

import pytest

from games.web.csv_files import unguarded
from tests.rooms.support import AT_PAR, ONE_OVER, Person, joined


def ladders(host):
    return [row["ladder"] for row in host.spreadsheet()]


def test_there_is_a_row_for_each_member_and_round(clock, host, ada, bo):
    host.start(clock=60)
    clock.shift(5)
    ada.begin().hint()
    clock.shift(7)
    ada.play(*ONE_OVER)
    host.start(start="cold", target="warm")
    clock.shift(100)
    bo.begin().play("cord")
    clock.shift(30)
    host.do("end")

    answer = host.get(f"/rooms/{host.code}/results.csv")

    assert answer["Content-Disposition"] == f'attachment; filename="room-{host.code}.csv"'
    assert answer.getvalue().decode("utf-8-sig").splitlines() == [
        "round,start,target,par,name,steps,hints,seconds,points,ladder,wrong_tries,wrong_words",
        "1,cat,dog,3,Ada,4,1,12,10,cat hat hot dot dog,0,",
        "1,cat,dog,3,Bo,,,,0,,,",
        "2,cold,warm,4,Ada,,,,0,,,",
        "2,cold,warm,4,Bo,1,0,30,0,cold cord,0,",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-Ada", "'=A1", 'A,"B";C', "Zoë 🎲"])
def test_a_name_stays_text(host, name):
    joined(host, name)
    host.start()

    [row] = host.spreadsheet()

    assert (row["name"][0] in "=+-@", unguarded(row["name"])) == (False, name)


def test_a_host_who_does_not_play_gets_a_rounds_ladders_once_it_is_over(host, ada):
    host.start()
    ada.begin().play(*AT_PAR)
    assert ladders(host) == [""]

    host.start(start="cold", target="warm")
    ada.begin().play("cord")

    assert ladders(host) == ["cat cot dot dog", ""]


def test_a_host_who_plays_gets_no_ladder_between_words_that_they_have_yet_to_climb(db):
    ada = Person("Ada").make()
    [bo] = joined(ada, "Bo")
    ada.start()
    bo.begin().play(*AT_PAR)
    ada.start(start="dog", target="cat")
    assert ladders(ada) == [""] * 4

    ada.begin().give_up()

    assert ladders(ada) == ["", "cat cot dot dog", "dog", ""]


def test_someone_who_has_left_keeps_their_rounds_and_someone_removed_has_none(host, ada, bo):
    host.start()
    for member in (ada, bo):
        member.begin().play(*AT_PAR)
    ada.do("leave")
    host.change(bo, removed=True)
    host.start()

    assert [(row["round"], row["name"]) for row in host.spreadsheet()] == [("1", "Ada")]


@pytest.mark.sqlite
def test_a_browser_may_download_30_times_a_minute(clock, host):
    host.get(f"/rooms/{host.code}")
    answers = [host.get(f"/rooms/{host.code}/results.csv") for _ in range(31)]
    assert [answer.status_code for answer in answers] == [200] * 30 + [429]
