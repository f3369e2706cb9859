"""Making a room, coming and going, and the host's controls."""

import pytest

from games.engine.refusals import Refusal
from games.rooms.models import Member, Room
from tests.rooms.support import AT_PAR, Person, accepted, fill, joined, refusal


def names(person):
    return [member["name"] for member in person.state()["members"]]


def give_rooms(person, count):
    player = person.player
    Room.objects.bulk_create(Room(code=f"A{n:05}", title="Old", host=player) for n in range(count))


def test_a_room_is_made_with_no_account_and_no_settings(db):
    answer = Person("").post("/api/rooms")

    state = answer.json()
    assert (answer.status_code, state["type"], state["round"]) == (201, "room", None)
    flags = ("host", "family", "daily", "locked", "hide_scores", "podium")
    assert [flag for flag in flags if state[flag]] == ["host", "family"]
    [you] = state["members"]
    assert (you["id"], you["points"], you["rank"]) == (state["you"], 0, 1)
    assert you["name"]
    assert state["title"]


def test_a_host_who_does_not_play_is_no_member_until_they_join(host):
    assert [host.state()[key] for key in ("host", "you", "members")] == [True, None, []]
    host.start()
    assert refusal(host.ask("play")) == (403, "forbidden")

    host.do("settings", locked=True)
    assert host.join(host.code).begin().play(*AT_PAR).points() == {"Teacher": 10}


def test_someone_outside_gets_the_code_and_title_and_nothing_of_its_people(host, ada):
    host.start()
    for outsider in (Person("No cookie"), Person("Elsewhere").make()):
        state = accepted(outsider.get(f"/api/rooms/{host.code}"))

        assert (state["code"], state["title"]) == (host.code, "Class 4B")
        assert [state[key] for key in ("you", "host", "members", "round")] == [
            None,
            False,
            [],
            None,
        ]
        assert refusal(outsider.post(f"/api/rooms/{host.code}/play")) == (403, "forbidden")


def test_joining_again_changes_nothing_even_once_the_room_is_locked(host, ada):
    host.do("settings", locked=True)
    before = ada.state()

    assert ada.do("join", name="Another") == before


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ada", "ADA"), ("Ada", " ada "), ("Zoë", "ZOE\u0308"), ("Straße", "STRASSE"), ("Ada", "Аda")],
)
def test_a_name_is_taken_in_any_letter_case_but_only_in_its_room(host, first, second):
    joined(host, first)
    late = Person(second)

    assert refusal(late.post(f"/api/rooms/{host.code}/join", name=second)) == (409, "name_taken")
    assert names(late.join(Person("Cy").make().code)) == ["Cy", second.strip()]


def test_a_name_belongs_to_one_room_and_not_to_the_player(host, ada):
    known_as = str(ada.player)

    assert accepted(ada.post("/api/rooms", name="Mum"))["members"][0]["name"] == "Mum"
    assert (names(ada), str(ada.player)) == (["Ada"], known_as)


def test_someone_who_gives_no_name_gets_a_free_one_like_their_own(host):
    for _ in range(3):
        twin = Person("")
        twin.post("/api/me", name="A" * 30)
        twin.join(host.code)

    assert names(host) == ["A" * 30, "A" * 28 + " 2", "A" * 28 + " 3"]


@pytest.mark.parametrize("text", ["x" * 81, "a\x00b", "a\nb", "\ud800", "shit", 7, "  ", "\u3000"])
def test_an_unfit_name_or_title_is_refused_wherever_it_is_given(host, ada, text):
    before, stranger = host.state(), Person("Stranger")
    answers = [
        stranger.post("/api/rooms", name=text),
        stranger.post("/api/rooms", title=text),
        stranger.post(f"/api/rooms/{host.code}/join", name=text),
        host.ask("settings", title=text),
        host.ask(f"members/{ada.id}", name=text),
    ]

    assert {refusal(answer) for answer in answers} == {(400, "bad_request")}
    assert (host.state(), Room.objects.count()) == (before, 1)


def test_a_room_holds_200_members_and_a_removed_one_frees_a_place(host, ada):
    fill(host.code, 198)
    [last], late = joined(host, "Last"), Person("Late")

    assert refusal(late.post(f"/api/rooms/{host.code}/join")) == (409, "room_full")
    host.change(ada, removed=True)
    assert len(late.join(host.code).state()["members"]) == 200
    assert refusal(host.ask(f"members/{ada.id}", removed=False)) == (409, "room_full")
    last.do("leave")
    host.change(ada, removed=False)
    assert ada.state()["you"] == ada.id


def test_a_player_is_in_at_most_50_rooms_however_they_come_by_another(host, ada):
    give_rooms(ada, 49)
    other = Person("Other").make()
    ada.practise().play(*AT_PAR)
    ways = ["/api/rooms", f"/api/rooms/{other.code}/join", f"/api/games/{ada.game}/challenge"]

    assert {refusal(ada.post(way)) for way in ways} == {(409, "too_many_rooms")}
    assert ada.post("/api/rooms/A00000/join").status_code == 200  # she hosts that one already

    host.change(ada, removed=True)
    assert ada.post(ways[1]).status_code == 200
    assert refusal(host.ask(f"members/{ada.id}", removed=False)) == (409, "too_many_rooms")


def test_only_the_host_may_use_the_hosts_routes(host, ada):
    host.start()
    before = host.state()
    for person in (ada, Person("Elsewhere").make(), Person("No cookie")):
        for action in ("rounds", "end", "podium", "settings", f"members/{ada.id}"):
            answer = person.post(f"/api/rooms/{host.code}/{action}", locked=True, name="Eve")
            assert refusal(answer) == (403, "forbidden"), action
        for page in ("screen", "results.csv"):
            assert person.get(f"/rooms/{host.code}/{page}").status_code == 403

    assert host.state() == before


def test_a_setting_that_is_left_out_stays_as_it_is(host):
    first = host.do("settings", title=" Year 5 ", locked=True, hide_scores=True)
    second = host.do("settings", title="", locked=None, hide_scores=False)

    assert [second[key] for key in ("title", "locked", "hide_scores")] == ["Year 5", True, False]
    assert second["version"] > first["version"]


def test_a_locked_room_lets_nobody_in_not_even_someone_who_has_left(host, ada):
    host.start()
    ada.begin().do("leave")
    host.do("settings", locked=True)

    for person in (ada, Person("Late")):
        assert refusal(person.post(f"/api/rooms/{host.code}/join")) == (409, "room_locked")
    host.do("settings", locked=False)
    assert names(ada.join(host.code)) == ["Ada"]


def test_the_host_renames_a_member_to_any_name_that_is_free(host, ada, bo):
    host.change(ada, name="ADA")

    assert refusal(host.ask(f"members/{bo.id}", name="ada", removed=True)) == (409, "name_taken")
    assert names(bo) == ["ADA", "Bo"]


def test_the_host_has_no_say_over_a_member_of_another_room(host):
    other = Person("Other").make()

    for member_id in (other.id, 0, -1, 10**30):
        assert refusal(host.ask(f"members/{member_id}", name="Eve")) == (404, "not_found")
    assert names(other) == ["Other"]


def test_a_removed_member_stays_out_until_let_back_in_with_their_name_and_points(host, ada, bo):
    host.start()
    ada.begin().play(*AT_PAR)

    listed = host.change(ada, removed=True)["members"]

    assert listed[-1] == {
        **{"done": 0, "pass": Member.objects.get(pk=ada.id).pass_code},
        "id": ada.id,
        "name": "Ada",
        "face": ada.player.face,
        "points": 10,
        "rank": None,
        "removed": True,
    }
    assert bo.state()["members"] == [
        {"id": bo.id, "name": "Bo", "face": bo.player.face, "points": 0, "rank": 1}
        | {"done": 0, "pass": bo.state()["pass"]}
    ]
    assert [result["member"] for result in bo.state()["round"]["results"]] == [bo.id]
    assert (ada.state()["you"], ada.state()["round"]) == (None, None)
    ada.do("leave")  # which is no way round it
    assert {refusal(ada.ask(action)) for action in ("join", "play")} == {(403, "removed")}
    namesake = Person("Ada").post(f"/api/rooms/{host.code}/join", name="Ada")
    assert refusal(namesake) == (409, "name_taken")

    host.change(ada, removed=False)
    assert ada.points() == {"Ada": 10, "Bo": 0}


def test_the_host_cannot_remove_themselves(db):
    ada = Person("Ada").make()

    assert refusal(ada.ask(f"members/{ada.id}", removed=True, name="Eve")) == (400, "not_allowed")
    assert names(ada) == ["Ada"]


@pytest.mark.parametrize("is_removed", [False, True])
def test_going_and_coming_back_gives_no_second_try(host, ada, bo, is_removed):
    host.start()
    game = ada.begin().play("cot").hint().game

    host.change(ada, removed=True) if is_removed else ada.do("leave")
    assert (ada.ending(), names(bo)) == ("timeout", ["Bo"])
    host.change(ada, removed=False) if is_removed else ada.join(host.code)

    assert ada.begin().game == game
    with pytest.raises(Refusal, match="over"):
        ada.play("dot")
    assert ada.points() == {"Ada": 0, "Bo": 0}


def test_someone_who_leaves_frees_their_name_and_finds_their_points_on_coming_back(host, ada):
    host.start()
    ada.begin().play(*AT_PAR)

    assert ada.do("leave")["you"] is None
    joined(host, "Ada")
    assert refusal(ada.ask("join", name="Ada")) == (409, "name_taken")
    ada.do("join")
    assert ada.points() == {"Ada 2": 10, "Ada": 0}


def test_leaving_a_room_that_one_is_not_in_changes_nothing(host, ada):
    before = host.state()
    for outsider in (Person("No cookie"), Person("Elsewhere").make()):
        assert outsider.post(f"/api/rooms/{host.code}/leave").status_code == 200

    assert host.state() == before


@pytest.mark.parametrize("title", ["\u200b", "Class \u202eB4"])
def test_a_title_holds_no_hidden_character(host, title):
    assert refusal(host.ask("settings", title=title)) == (400, "bad_request")


def test_leaving_answers_with_the_version_that_it_made(host, ada):
    assert ada.do("leave")["version"] == host.state()["version"]
