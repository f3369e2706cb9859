"""Reading packs: the stored ones, and those that come with the site."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple, Self

from django.db.models import Q
from django.urls import reverse
from django.utils import translation

from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.puzzles.models import Pack, PackPuzzle
from games.puzzles.pictures import tint_behind
from games.puzzles.shipped import shipped_rows
from games.puzzles.starters import Pair
from games.wording.clues import spelt_out
from games.words.languages import word_languages
from games.words.wordlist import listed_words, site_words
from solver import Dictionary, shortest_ladder, words_in
from solver.languages import ENGLISH
from solver.meanings import clue_for


class PuzzleKey(NamedTuple):
    """Equal for a pack's puzzle and for any game of it."""

    words: tuple[str, ...]
    """A pair, or a whole set ladder."""
    stretch: bool
    language: str

    @classmethod
    def of(
        cls, start: str, target: str, stretch: bool, language: str, words: Sequence[str] | None
    ) -> Self:
        return cls(tuple(words or (start, target)), stretch, language)


class PackEntry(NamedTuple):
    start: str
    target: str
    title: str
    stretch: bool = False
    words: Sequence[str] | None = None
    """Those of a set ladder."""
    clues: Sequence[str | None] | None = None
    key: str = ""
    shipped_par: int | None = None
    """Under the shipped list. With it, a site that only lists a Stretch pack searches nothing."""
    language: str = ENGLISH

    @property
    def pair(self) -> Pair:
        return self.start, self.target

    @property
    def puzzle_key(self) -> PuzzleKey:
        return PuzzleKey.of(self.start, self.target, self.stretch, self.language, self.words)

    @property
    def dictionary(self) -> Dictionary:
        """Packs are played as family games."""
        return site_words(self.language, family=True).with_stretch(self.stretch)

    @property
    def par(self) -> int | None:
        """None if an edit to the word list has broken it."""
        if self.shipped_par and listed_words(self.language) is words_in(self.language):
            return self.shipped_par
        ladder = self.words or shortest_ladder(self.start, self.target, self.dictionary)
        return len(ladder) - 1 if ladder else None

    @property
    def clued_ladder(self) -> list[str] | None:
        """None if it cannot be played with clues."""
        if self.words:
            return list(self.words)
        ladder = shortest_ladder(self.start, self.target, self.dictionary)
        try:
            return MODES["clued"].solution(ladder, self.dictionary) if ladder else None
        except Refusal:
            return None

    def clues_for(self, ladder: Sequence[str]) -> list[str]:
        """One for each word of its clued ladder: the author's, or else the site's."""
        own = self.clues or [None] * len(ladder)
        both = zip(own, site_clues(ladder, self.language), strict=True)
        return [theirs or ours for theirs, ours in both]


class ListedPack(NamedTuple):
    slug: str
    title: str
    description: str
    picture: str
    language: str
    entries: list[PackEntry]
    stored: Pack | None = None

    @property
    def tint(self) -> str:
        return tint_behind(self.picture)

    @property
    def is_listed(self) -> bool:
        return self.stored is None or self.stored.published


class Place(NamedTuple):
    """Where a puzzle stands in its pack."""

    pack: ListedPack
    number: int

    @property
    def entry(self) -> PackEntry:
        return self.pack.entries[self.number - 1]

    @property
    def total(self) -> int:
        return len(self.pack.entries)

    @property
    def path(self) -> str:
        return reverse("pack_puzzle", args=[self.pack.slug, self.number])


def site_clues(ladder: Sequence[str], language: str) -> list[str]:
    """The first word needs none. For a word that has none, the clue says what changes."""
    words = site_words(language)
    # Clues are in the language of their words, if that is known.
    with translation.override(words.language.locale or translation.get_language()):
        return ["", *(clue_for(w, words) or spelt_out(top, w) for top, w in pairwise(ladder))]


def shipped_packs(language: str) -> list[ListedPack]:
    packs = {
        row["slug"]: ListedPack(
            row["slug"], row["title"], row["description"], row["picture"], language, []
        )
        for row in shipped_rows("packs.csv", language)
    }
    for row in shipped_rows("pack_puzzles.csv", language):
        ends, par = (row["start"], row["target"]), int(row["par"])
        entry = PackEntry(
            *ends, row["title"], bool(row["stretch"]), shipped_par=par, language=language
        )
        packs[row["pack"]].entries.append(entry)
    return list(packs.values())


def with_entries(packs: Iterable[Pack]) -> list[ListedPack]:
    found = {
        p.pk: ListedPack(p.slug, p.title, p.description, p.picture, p.language, [], p)
        for p in packs
    }
    for row in PackPuzzle.objects.filter(pack__in=found):
        key, pack = row.key or f"row-{row.pk}", found[row.pack_id]
        entry = PackEntry(*row.pair, row.title, row.stretch, row.words, row.clues, key)
        pack.entries.append(entry._replace(language=pack.language))
    return list(found.values())


def listed_packs(language: str) -> list[ListedPack]:
    """Those on /packs: the curators', and then the shipped ones."""
    shipped = {pack.slug: pack for pack in shipped_packs(language)}
    stored = list(Pack.objects.filter(Q(published=True) | Q(slug__in=shipped), language=language))
    for pack in stored:
        shipped.pop(pack.slug, None)
    own = with_entries(pack for pack in stored if pack.published and pack.is_open)
    return [pack for pack in (*own, *shipped.values()) if pack.entries]


def any_pack_called(slug: str) -> ListedPack | None:
    """Even one whose link does not work."""
    shipped = chain.from_iterable(map(shipped_packs, word_languages()))
    found = with_entries(Pack.objects.filter(slug=slug)) or shipped
    return next((pack for pack in found if pack.slug == slug), None)


def pack_called(slug: str) -> ListedPack | None:
    pack = any_pack_called(slug)
    return pack if pack and (pack.stored is None or pack.stored.is_open) else None


def place_of(key: PuzzleKey, preferred: str = "") -> Place | None:
    """In the pack whose slug is `preferred`, or else in the first listed one that has it."""
    named = pack_called(preferred) if preferred else None
    return (named and _place_in(named, key)) or next(
        filter(None, (_place_in(pack, key) for pack in listed_packs(key.language))), None
    )


def _place_in(pack: ListedPack, key: PuzzleKey) -> Place | None:
    numbers = (n for n, entry in enumerate(pack.entries, 1) if entry.puzzle_key == key)
    return next((Place(pack, number) for number in numbers), None)
