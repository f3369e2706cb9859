"""The shipped word list, and the script that builds it."""

import re
from collections.abc import Container
from pathlib import Path
from string import ascii_lowercase

import pytest

from solver.languages import FOLDER
from solver.wordlist import build

HERE = FOLDER / "en"
TIER = {word: tier for tier in build.TIERS for word in (HERE / f"{tier}.txt").read_text().split()}
EVERYDAY = {word for word, tier in TIER.items() if tier == "everyday"}

# These look like inflections of a rude word or a slur, but belong to another word or sense.
INNOCENT = """
    assess assessed assesses boobed boobing cocked cocking craped crapes craping crappies cripes
    japed japes japing less lesses minged minging munting poufed pouffed pouffes pricked pricking
    slagged slagging spiced spices spicing spiked spikes spiking spunking twinked twinking
    willied willies willying
"""


def edits(name: str) -> set[str]:
    return {word for word, _ in build.read_edits(HERE / "edits" / f"{name}.txt")}


def inflections(word: str) -> set[str]:
    stems = {word, word + word[-1], word.removesuffix("e")}
    forms = {stem + ending for stem in stems for ending in ("es", "ed", "ing")} | {word + "s"}
    if word.endswith("y"):
        forms |= {word[:-1] + "ies", word[:-1] + "ied"}
    return forms


def steps(start: str, target: str, words: Container[str], used: Container[str] = ()) -> int:
    seen, frontier, count = {start}, {start}, 0
    while target not in frontier:
        assert frontier, f"no ladder from {start} to {target}"
        near = {
            word[:i] + letter + word[i + 1 :]
            for word in frontier
            for i in range(len(word))
            for letter in ascii_lowercase
        }
        frontier = {word for word in near - seen if word in words and word not in used}
        seen |= frontier
        count += 1
    return count


class TestShippedList:
    @pytest.mark.parametrize("tier", build.TIERS)
    def test_a_file_is_sorted_words_one_to_a_line(self, tier: str) -> None:
        text = (HERE / f"{tier}.txt").read_bytes().decode("ascii")
        assert re.fullmatch(r"(?:[a-z]{3,8}\n)+", text)
        assert text.split() == sorted(set(text.split()))

    def test_each_word_has_one_tier(self) -> None:
        lines = sum((HERE / f"{tier}.txt").read_text().count("\n") for tier in build.TIERS)
        assert lines == len(TIER)

    @pytest.mark.parametrize(("name", "tier"), build.EDITS.items())
    def test_every_edit_has_been_built(self, name: str, tier: str | None) -> None:
        assert {word for word in edits(name) if TIER.get(word) != tier} == set()

    @pytest.mark.parametrize(
        ("tier", "words"),
        [
            pytest.param("everyday", "cat cot dot dog", id="plain"),
            pytest.param("everyday", "colour demo geek grey nope sushi", id="promoted"),
            pytest.param("everyday", "app bot bro covid intro maths max", id="informal"),
            pytest.param("everyday", "noob stat unfollow vlog wifi", id="modern"),
            pytest.param("everyday", "cafe cliche fiance saute", id="accents dropped"),
            pytest.param("everyday", "assess cocktail grape spice title", id="innocent"),
            pytest.param("everyday", "gay lesbian", id="neutral names for people"),
            pytest.param("rare", "duded hayed mes weest ware", id="little known"),
            pytest.param("rare", "lynch suicide torture", id="jarring"),
            pytest.param("rude", "anus penis sex sexy vagina", id="not for a class"),
            pytest.param("rude", "fuck shit wank dumbass", id="obscene"),
            pytest.param("rude", "chink dyke faggot retard", id="also slurs"),
            pytest.param("rude", "rape rapist nazi", id="last resort"),
            pytest.param(None, "kike wetback wog", id="slurs"),
            pytest.param(None, "sle ssh ygo dxt", id="junk"),
        ],
    )
    def test_examples(self, tier: str | None, words: str) -> None:
        assert {word: TIER.get(word) for word in words.split()} == dict.fromkeys(
            words.split(), tier
        )

    def test_no_inflection_of_a_rude_word_or_slur_is_left_behind(self) -> None:
        forms = {form for word in edits("rude") | edits("slurs") for form in inflections(word)}
        left = {form for form in forms if TIER.get(form) in ("everyday", "rare")}
        assert left == set(INNOCENT.split())

    def test_head_to_tail_is_shorter_through_rare_words(self) -> None:
        assert (steps("head", "tail", TIER), steps("head", "tail", EVERYDAY)) == (4, 5)

    def test_steps_left_from_cold_to_warm(self) -> None:
        ladder = ["cold", "cord", "core", "care", "card", "ward"]
        assert [
            (steps(top, "warm", TIER, ladder[:i]), steps(top, "warm", EVERYDAY, ladder[:i]))
            for i, top in enumerate(ladder)
        ] == [(4, 4), (3, 3), (3, 3), (2, 3), (2, 2), (1, 1)]

    def test_the_copyright_file_ships_with_the_ukacd_notice(self) -> None:
        notice = (HERE / "SCOWL-COPYRIGHT.txt").read_bytes()
        assert b"Kevin Atkinson" in notice
        assert b"J Ross Beresford" in notice


@pytest.fixture
def home(tmp_path: Path) -> Path:
    """A folder with a tiny made-up SCOWL, its copyright file and empty edit lists."""
    files = {
        "scowl/english-words.10": "cat\ndog\nox\nelephants\ncat's\nParis\ncafé\n".encode(),
        "scowl/english-words.35": "hayed\ndarn\nnaïve\n".encode("latin-1"),
        "scowl/american-words.35": b"color\n",
        "scowl/british-words.10": b"colour\ncat\n",
        "scowl/english-words.40": b"geek\n",
        "scowl/english-words.80": b"ygo\nmeanie\naardwolf\n",
        "scowl/english-words.95": b"zyxt\n",
        "scowl/english-abbreviations.10": b"etc\n",
        "copyright": b"Copyright \xa9 somebody\r\n",
        "language.toml": (HERE / "language.toml").read_bytes(),
        **{f"edits/{name}.txt": b"" for name in [*build.EDITS, "common", "uncommon"]},
    }
    for name, content in files.items():
        (tmp_path / "en" / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "en" / name).write_bytes(content)
    return tmp_path / "en"


def run(home: Path, *options: str, **lists: str) -> int:
    for name, text in lists.items():
        (home / "edits" / f"{name}.txt").write_text(text, "utf-8")
    sources = ["--scowl", str(home / "scowl"), "--copyright", str(home / "copyright")]
    return build.main([*sources, *options], home.parent)


def built(home: Path) -> list[str]:
    return [" ".join((home / f"{tier}.txt").read_text().split()) for tier in build.TIERS]


class TestBuild:
    def test_level_and_spelling_decide_the_tier(
        self, home: Path, capsys: pytest.CaptureFixture[str]
    ) -> None:
        assert run(home) == 0
        assert built(home) == ["cat color darn dog hayed", "aardwolf colour geek meanie ygo", ""]
        assert capsys.readouterr().out == "en: 5 everyday, 5 rare, 0 rude\n"

    def test_edits_add_move_and_remove_words(self, home: Path) -> None:
        status = run(
            home,
            everyday="# Promoted\ncolour geek  # not dog\n\nwifi",
            rare="hayed zyxt",
            rude="darn drat",
            slurs="meanie",
            junk="ygo",
        )
        assert status == 0
        assert built(home) == ["cat color colour dog geek wifi", "aardwolf hayed zyxt", "darn drat"]

    def test_frequency_and_edits_decide_what_is_common(self, home: Path) -> None:
        assert run(home, common="hayed", uncommon="darn") == 0
        common = (home / "common.txt").read_text().removeprefix(build.COMMON_HEADING)
        assert common.splitlines() == ["cat 3", "color 3", "dog 4", "hayed 1"]

    def test_the_copyright_file_is_copied_verbatim(self, home: Path) -> None:
        run(home)
        assert (home / "SCOWL-COPYRIGHT.txt").read_bytes() == (home / "copyright").read_bytes()

    def test_check_names_stale_files_and_writes_nothing(
        self, home: Path, capsys: pytest.CaptureFixture[str]
    ) -> None:
        assert run(home, "--check") == 1
        assert not list(home.glob("*.txt"))
        run(home)
        before = built(home)
        assert run(home, "--check") == 0
        assert run(home, "--check", everyday="wifi") == 1
        assert "Out of date: everyday.txt, common.txt. Run" in capsys.readouterr().err
        assert built(home) == before

    @pytest.mark.parametrize(
        ("name", "word", "reason"),
        [
            ("everyday", "wi-fi", "is not 3 to 8 letters of the keyboard"),
            ("everyday", "café", "is not 3 to 8 letters of the keyboard"),
            ("rare", "ox", "is not 3 to 8 letters of the keyboard"),
            ("rare", "elephants", "is not 3 to 8 letters of the keyboard"),
            ("everyday", "cat", "changes nothing: it is already everyday"),
            ("rare", "geek", "changes nothing: it is already rare"),
            ("common", "geek", "is common already, or is not an everyday word"),
            ("uncommon", "hayed", "changes nothing: it is not common"),
            ("junk", "zyxt", "changes nothing: the source does not supply it"),
        ],
    )
    def test_a_faulty_edit_is_reported_with_its_place(
        self, home: Path, capsys: pytest.CaptureFixture[str], name: str, word: str, reason: str
    ) -> None:
        assert run(home, **{name: f"# A comment\n{word}\n"}) == 2
        assert f"{name}.txt:2: {word!r} {reason}" in capsys.readouterr().err
        assert not list(home.glob("*.txt"))

    def test_every_repeated_word_is_reported_with_both_places(
        self, home: Path, capsys: pytest.CaptureFixture[str]
    ) -> None:
        assert run(home, everyday="geek", rude="\ngeek", junk="ygo\nygo") == 2
        assert capsys.readouterr().err.replace(f"{home / 'edits'}/", "").splitlines() == [
            "rude.txt:2: 'geek' is already listed at everyday.txt:1",
            "junk.txt:2: 'ygo' is already listed at junk.txt:1",
        ]

    @pytest.mark.parametrize(
        ("missing", "message"),
        [
            ("scowl", "apt-get install scowl"),
            ("copyright", "Name it with --copyright"),
        ],
    )
    def test_a_missing_source_is_explained(
        self, home: Path, capsys: pytest.CaptureFixture[str], missing: str, message: str
    ) -> None:
        (home / missing).rename(home / "elsewhere")
        assert run(home) == 2
        assert message in capsys.readouterr().err
