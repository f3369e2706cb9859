"""The packs that players see: the curators', and then the shipped ones."""

from typing import NamedTuple

from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.puzzles.models import Pack, PackPuzzle
from games.puzzles.pictures import tint_behind
from games.puzzles.shipped import shipped_rows
from games.puzzles.starters import Pair
from games.words.wordlist import site_words
from solver import shortest_ladder


class PackEntry(NamedTuple):
    start: str
    target: str
    title: str

    @property
    def pair(self) -> Pair:
        return self.start, self.target

    @property
    def par(self) -> int | None:
        """None if an edit to the word list has broken it. Packs are played as family games."""
        ladder = shortest_ladder(self.start, self.target, site_words(family=True))
        return len(ladder) - 1 if ladder else None

    @property
    def clued_ladder(self) -> list[str] | None:
        """None if it cannot be played with clues."""
        words = site_words(family=True)
        ladder = shortest_ladder(self.start, self.target, words)
        try:
            return MODES["clued"].solution(ladder, words) if ladder else None
        except Refusal:
            return None


class ListedPack(NamedTuple):
    slug: str
    title: str
    description: str
    picture: str
    entries: list[PackEntry]

    @property
    def tint(self) -> str:
        return tint_behind(self.picture)


class Place(NamedTuple):
    """Where a puzzle stands in its pack."""

    pack: ListedPack
    entry: PackEntry
    number: int
    total: int


def shipped_packs() -> list[ListedPack]:
    packs = {row["slug"]: ListedPack(**row, entries=[]) for row in shipped_rows("packs.csv")}
    for row in shipped_rows("pack_puzzles.csv"):
        packs[row["pack"]].entries.append(PackEntry(row["start"], row["target"], row["title"]))
    return list(packs.values())


def listed_packs() -> list[ListedPack]:
    stored = {pack.pk: pack for pack in Pack.objects.all()}
    own = {
        pk: ListedPack(pack.slug, pack.title, pack.description, pack.picture, [])
        for pk, pack in stored.items()
        if pack.published
    }
    puzzles = PackPuzzle.objects.filter(pack__in=own)
    for pk, *entry in puzzles.values_list("pack", "start", "target", "title"):
        own[pk].entries.append(PackEntry(*entry))
    replaced = {pack.slug for pack in stored.values()}
    shipped = [pack for pack in shipped_packs() if pack.slug not in replaced]
    return [pack for pack in (*own.values(), *shipped) if pack.entries]


def pack_called(slug: str) -> ListedPack | None:
    return next((pack for pack in listed_packs() if pack.slug == slug), None)


def place_of(pair: Pair, preferred: str = "") -> Place | None:
    """In the pack whose slug is `preferred`, or else in the first that has it."""
    for pack in sorted(listed_packs(), key=lambda pack: pack.slug != preferred):
        if any(entry.pair == pair and entry.par for entry in pack.entries):
            entries = [entry for entry in pack.entries if entry.par]
            index = [entry.pair for entry in entries].index(pair)
            return Place(pack, entries[index], index + 1, len(entries))
    return None
