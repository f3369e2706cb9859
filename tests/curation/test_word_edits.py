import re
from random import Random

import pytest
from django.contrib.admin.models import LogEntry

from games.curation.schedule import Outdated
from games.curation.word_edits import apply_edit, plan_edit
from games.engine.puzzles.solved import puzzle_or_fault
from games.puzzles.models import Puzzle
from games.wording.refusals import message_of
from games.words.models import WordEdit
from games.words.wordlist import site_words
from solver import english
from solver.words import Tier
from tests.curation.support import PUZZLES, WORDS, play, puzzle, text_of
from tests.puzzles.fixtures import day
from tests.support.waiting import wait_until


@pytest.fixture
def small_list(use_dictionary):
    """CAT to DOG is 3 steps by way of COT, and 4 without it."""
    use_dictionary("cat cot dot dog bat bag bog pin pit")


def preview(client, words, change):
    return text_of(client.get(WORDS, {"words": words, "change": change}))


def edit(client, words, change):
    return text_of(client.post(WORDS, {"words": words, "change": change}, follow=True))


@pytest.mark.slow
def test_words_are_added_moved_removed_and_restored_at_once(curator):
    edit(curator, "Zorp, zorps", "everyday")
    edit(curator, "cold", "rude")
    edit(curator, "warm", "remove")

    assert (site_words("en").tier("zorps"), site_words("en").tier("cold")) == (
        Tier.EVERYDAY,
        Tier.RUDE,
    )
    assert "warm" not in site_words("en")
    assert "Restore WARM" in text_of(curator.get("/admin/puzzles/wordedit/"))

    edit(curator, "zorp zorps cold warm", "restore")
    assert set(site_words("en").everyday) == set(english().everyday)
    assert not WordEdit.objects.exists()


@pytest.mark.parametrize("typed", ["ox", "c4t", "café", "extralongword", "of <b>"])
def test_what_the_list_cannot_hold_is_refused(curator, typed):
    assert "a word is 3 to 8 letters" in edit(curator, typed, "rare")
    assert not WordEdit.objects.exists()


def test_entries_that_cannot_be_listed_are_skipped_with_a_note(curator):
    paste = 'the\r\nof\r\n"zorp",\r\n<b\r\nstone'
    note = "Skipped 2. OF, <B cannot be listed: a word is 3 to 8 letters"

    shown = curator.post(WORDS, {"words": paste, "change": "rare", "preview": ""})
    assert [entry["word"] for entry in shown.context["entries"]] == ["THE", "ZORP", "STONE"]
    assert note in text_of(shown)
    assert "<B" not in shown.text
    assert not WordEdit.objects.exists()

    assert note in edit(curator, paste, "rare")
    assert set(WordEdit.objects.values_list("word", flat=True)) == {"the", "zorp", "stone"}


@pytest.mark.parametrize("paste", ["['blog', 'vlog']", "# my new words\r\nblog\r\nvlog # 2004"])
def test_a_paste_may_come_from_a_script_or_a_file(curator, paste):
    shown = curator.post(WORDS, {"words": paste, "change": "rare", "preview": ""})

    assert [entry["word"] for entry in shown.context["entries"]] == ["BLOG", "VLOG"]


@pytest.mark.parametrize(("words", "change"), [("zorp zorps", "rare"), ("zorp", "everyday")])
@pytest.mark.slow
def test_what_is_changed_after_a_preview_is_previewed_and_then_saved(curator, words, change):
    def confirm(page):
        previewed = re.search('name="previewed" value="(.*?)"', page)[1]
        form = {"words": words, "change": change, "previewed": previewed}
        return text_of(curator.post(WORDS, form, follow=True))

    again = confirm(preview(curator, "zorp", "rare"))
    assert "the form changed after its preview" in again
    assert not WordEdit.objects.exists()

    confirm(again)
    saved = WordEdit.objects.values_list("word", "tier")
    assert dict(saved) == dict.fromkeys(words.split(), Tier[change.upper()])


def test_an_edit_is_in_the_history_once_however_often_it_is_sent(curator, small_list):
    broken = puzzle("cat dog", 1)

    edit(curator, "dog pin", "remove")
    assert "made already" in edit(curator, "dog pin", "remove")

    assert LogEntry.objects.filter(user__username="cora").count() == 2
    history = text_of(curator.get(f"{PUZZLES}log/"))
    assert "DOG: was everyday, now not in the list. PIN: was everyday" in history
    own_history = text_of(curator.get(f"{PUZZLES}{broken.pk}/history/"))
    assert "Word list: DOG, PIN: Moved from" in own_history
    assert "Word list: DOG, PIN" in text_of(curator.get("/admin/"))


def test_an_overtaken_edit_is_refused_unless_its_twin_overtook_it(db, small_list):
    first, twin, other = (plan_edit({word: Tier.RARE}, "en") for word in ("cog", "cog", "cut"))

    assert (apply_edit(first), apply_edit(twin)) == (True, False)
    with pytest.raises(Outdated):
        apply_edit(other)


def test_deleting_an_edit_is_refused_with_the_way_to_undo_it(curator):
    edit(curator, "zorp", "rare")
    url = f"/admin/puzzles/wordedit/{WordEdit.objects.get().pk}/delete/"

    assert "use its Restore link" in text_of(curator.post(url, {"post": "yes"}, follow=True))
    assert WordEdit.objects.exists()


def test_an_edit_shows_and_then_alters_coming_puzzles_but_no_past_one(curator, small_list):
    puzzle("cat dog", -1), puzzle("cat dog", 1), puzzle("pin pit", 2)

    shown = preview(curator, "cot", "remove")
    assert "Par goes from 3 to 4" in shown
    assert "keep their par" in shown
    assert "PIN to PIT" not in shown
    assert "cot" in site_words("en")

    edit(curator, "cot", "remove")
    assert list(Puzzle.objects.order_by("date").values_list("par", flat=True)) == [3, 4, 1]


def test_a_broken_puzzle_leaves_the_calendar_until_it_is_mended(curator, small_list):
    broken = puzzle("cat dog", 1)
    schedule = {"start": "cat", "target": "dog", "date": day(1)}

    assert "Breaks." in preview(curator, "dog", "remove")
    assert "CAT to DOG is broken" in edit(curator, "dog", "remove")
    refused = curator.post(f"{PUZZLES}{broken.pk}/change/", schedule)
    assert refused.context["errors"]
    assert Puzzle.objects.get().date is None
    assert "2 Mar 2027" in Puzzle.objects.get().fault_message

    edit(curator, "dog", "restore")
    assert Puzzle.objects.reserve().get() == broken


@pytest.mark.parametrize(
    ("word", "change", "reason"),
    [
        ("cot", "remove", "change the par of today's puzzle, CAT to DOG, from 3 to 4"),
        ("cot", "rare", "make today's puzzle, CAT to DOG, unfair"),
        ("dog", "remove", "break today's puzzle"),
    ],
)
def test_an_edit_that_would_alter_today_is_refused(curator, small_list, word, change, reason):
    puzzle("cat dog", 0)

    assert reason in preview(curator, word, change)
    assert edit(curator, word, change).count(reason) == 1
    assert not WordEdit.objects.exists()


def test_a_harmless_edit_leaves_a_played_day_as_it_was(curator, small_list):
    today = puzzle("cat dog", 0)
    play(today)

    edit(curator, "cog", "everyday")

    assert "cog" in site_words("en")
    assert Puzzle.objects.get().solved() == today.solved()


@pytest.mark.slow
def test_no_altered_puzzle_is_missed(db, clock):
    """Only puzzles near an edited word are solved again. Solving them all must agree."""
    random = Random(1)
    pool = sorted(word for word in english() if len(word) == 3 and english().neighbours(word))
    pairs = [tuple(random.sample(pool, 2)) for _ in range(25)]
    for pair in pairs:
        if not isinstance(puzzle_or_fault(pair, english()), str):
            puzzle(" ".join(pair))
    on_ladders = sorted({word for each in Puzzle.objects.all() for word in each.solution})

    for tier in [None, Tier.RARE, Tier.EVERYDAY, None, Tier.EVERYDAY, Tier.RUDE]:
        apply_edit(plan_edit(dict.fromkeys(random.sample(on_ladders, 4), tier), "en"))
        for each in Puzzle.objects.all():
            now = puzzle_or_fault(each.pair, site_words("en"))
            if each.fault:
                assert each.fault_message == message_of(now)
            else:
                assert now == each.solved()


def test_a_running_site_takes_up_an_edit_from_another_process(own_site):
    visitor = own_site.visitor()

    def can_play():
        return visitor.post("/api/games", start="zorp", target="corp").status_code == 201

    assert not can_play()
    own_site.shell(
        "from games.curation.word_edits import apply_edit, plan_edit\n"
        "from solver.words import Tier\n"
        "apply_edit(plan_edit({'zorp': Tier.RARE, 'corp': Tier.RARE}, 'en'))"
    )
    wait_until(can_play)
