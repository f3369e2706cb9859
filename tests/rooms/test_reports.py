"""Wrong tries, the report on them, and next week's pack."""

from contextlib import suppress

from games.engine.commands import Play
from games.engine.refusals import Refusal
from games.play import services
from tests.rooms.support import AT_PAR, Person, accepted, joined, refusal


def report(host, **query):
    return host.get(f"/rooms/{host.code}/report", **query)


def test_a_wrong_word_is_recorded_once_and_only_its_member_and_the_host_see_it(host, ada, bo):
    host.start()
    ada.begin()
    for command_id, word, after in [("a", "=Zzz", "cat"), ("a", "=Zzz", "cat"), ("b", "cot", "x")]:
        with suppress(Refusal):
            services.run_command(ada.game, 1, command_id, Play(word, after))
    ada.miss("dog").play(*AT_PAR)

    row = host.spreadsheet()[0]
    assert [*row.items()][-2:] == [("wrong_tries", "2"), ("wrong_words", "zzz dog")]
    assert host.result_of(ada)["wrong_tries"] == ada.result_of(ada)["wrong_tries"] == 2
    assert "wrong_tries" not in bo.result_of(ada)
    assert "zzz" in ada.get("/account/data").getvalue().decode()


def test_a_game_keeps_fifty_wrong_tries(host, ada):
    host.start()
    ada.begin().miss(*["zzz"] * 51)

    assert host.result_of(ada)["wrong_tries"] == 50


def test_the_report_says_who_needs_help_and_with_which_words(host, ada, bo):
    [cy, _] = joined(host, "Cy", "<Di>")
    host.assign("own")
    ada.begin().play("clap", "clip").begin().miss("cat").play("hat", "hot").begin().play(*AT_PAR)
    bo.begin().miss("cup", "camp").play("clap").hint().play("clip").begin().miss("cat")
    cy.begin().miss("cup").give_up()

    page = report(host)
    found = page.context["report"]

    assert {pupil.name: [cell.text for cell in pupil.cells] for pupil in found.pupils} == {
        "Bo": ["3", "…1", ""],
        "Cy": ["×1", "", ""],
        "<Di>": ["", "", ""],
        "Ada": ["✓", "1", "✓"],
    }
    assert [pupil.name for pupil in found.needing_help] == ["Bo", "Cy"]
    assert ([pupil.name for pupil in found.not_begun], found.finished) == (["<Di>"], 1)
    assert [
        (word.stumble.word, len(word.pupils), word.commonest_tries) for word in found.words
    ] == [
        ("clap", 2, [("cup", 2), ("camp", 1)]),
        ("hat", 2, [("cat", 2)]),
        ("clip", 1, []),
    ]
    assert "&lt;Di&gt;" in page.text


def test_a_pupil_who_is_stuck_but_does_not_guess_needs_help(host, ada):
    host.assign("host")
    for word in ("clap", "hat"):
        host.do("rounds", next=True)
        ada.begin().play(word)

    assert [each["word"] for each in host.do("end")["round"]["stumbles"]] == ["hot"]
    [pupil] = report(host).context["report"].needing_help
    assert [stumble.word for stumble in pupil.hardest] == ["clip", "hot"]


def test_each_assignment_keeps_its_own_report(host, ada):
    host.assign("own")
    first = host.state()["assignment"]["id"]
    ada.begin().miss("cup")
    host.assign("host")

    assert report(host).context["report"].words == []
    assert report(host, assignment=first).context["report"].words[0].stumble.word == "clap"
    assert report(Person("Other").make(), assignment=first).status_code == 404


def test_the_missed_words_make_a_pack_with_their_authors_clues(host, ada):
    odd = {"words": ["zorp", "zorb", "zorbs"], "clues": [None, "Made up", None]}
    host.assign("own", [{"words": ["cap", "clap", "clip"], "clues": [None, "Hands", None]}, odd])
    action = f"assignments/{host.state()['assignment']['id']}/pack"
    assert refusal(host.ask(action)) == (400, "not_allowed")
    ada.begin().miss("cup").begin(number=2).miss("zarp")

    pack = accepted(host.get(f"/api/packs/{host.do(action)['slug']}"))

    asked = {w: c for p in pack["puzzles"] for w, c in zip(p["words"], p["clues"], strict=True)}
    assert (pack["title"], asked["clap"], asked["zorb"]) == ("Again: Blends", "Hands", "Made up")
    assert host.do(action)["slug"] == pack["slug"]
    assert host.post("/api/packs", puzzles=pack["puzzles"]).status_code == 201
