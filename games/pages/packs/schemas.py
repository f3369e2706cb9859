"""A pack as the API takes it and gives it."""

from typing import Annotated, NotRequired

from django.utils.translation import gettext as _
from pydantic import Field
from typing_extensions import TypedDict  # pydantic cannot read Python 3.11's own

from games.play.pack_progress import PuzzlesPlayed
from games.players.models import Player
from games.puzzles.own_packs import Contents, may_edit
from games.puzzles.packs import ListedPack, PackEntry
from games.puzzles.pictures import DEFAULT_PICTURE
from games.web.schemas import Body
from games.words.wordlist import fold
from solver.words import needs_stretch


def new_contents(language: str) -> Contents:
    return Contents(_("My ladders"), "", DEFAULT_PICTURE, [], language)


class PuzzleGiven(Body):
    """A pair, or with `words` a set ladder."""

    title: str | None = None
    start: str | None = None
    target: str | None = None
    stretch: bool | None = None
    words: list[str] | None = None
    clues: list[str | None] | None = None
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{0,24}$")] | None = None

    def entry(self, language: str) -> PackEntry:
        title, key = _tidied(self.title or ""), self.key or ""
        if self.words is None:
            pair = fold(self.start or "", language), fold(self.target or "", language)
            stretch = needs_stretch(*pair) if self.stretch is None else self.stretch
            return PackEntry(*pair, title, stretch, key=key, language=language)
        words = [fold(word, language) for word in self.words]
        given = [None] * len(words) if self.clues is None else self.clues
        clues = [(number and _tidied(clue or "")) or None for number, clue in enumerate(given)]
        start, target = (words[0], words[-1]) if words else ("", "")
        return PackEntry(
            start, target, title, needs_stretch(*words), words, clues, key, language=language
        )


class PackGiven(Body):
    title: str | None = None
    description: str | None = None
    picture: str | None = None
    puzzles: list[PuzzleGiven] | None = None

    def over(self, old: Contents) -> Contents:
        """What is left out stays as it is."""
        return Contents(
            old.title if self.title is None else _tidied(self.title),
            old.description if self.description is None else _tidied(self.description),
            self.picture or old.picture,
            old.entries if self.puzzles is None else _entries_of(self.puzzles, old.language),
            old.language,
        )


def _entries_of(puzzles: list[PuzzleGiven], language: str) -> list[PackEntry]:
    """A key that is given twice stays with the first."""
    entries, keys = [], set()
    for entry in (puzzle.entry(language) for puzzle in puzzles):
        entries.append(entry._replace(key="") if entry.key in keys else entry)
        keys.add(entry.key)
    return entries


class PuzzleState(TypedDict):
    number: int
    start: str
    target: str
    par: int
    title: str
    stretch: bool
    solved: bool
    begun: str | None
    # For those who may edit it:
    key: NotRequired[str]
    words: NotRequired[list[str] | None]
    clues: NotRequired[list[str | None] | None]


class PackState(TypedDict):
    slug: str
    language: str
    title: str
    description: str
    picture: str
    version: int
    mine: bool
    listed: bool
    taken_down: bool
    puzzles: list[PuzzleState]


def state_of(
    pack: ListedPack, player: Player | None, played: PuzzlesPlayed | None = None
) -> PackState:
    """Only its editors see a puzzle that the word list has broken, whose par is then 0."""
    played, mine = played or PuzzlesPlayed.by(player), may_edit(player, pack)
    puzzles = []
    for number, entry in enumerate(pack.entries, 1):
        puzzle = PuzzleState(
            number=number,
            start=entry.start,
            target=entry.target,
            par=entry.par or 0,
            title=entry.title,
            stretch=entry.stretch,
            solved=entry.puzzle_key in played.solved,
            begun=played.begun.get(entry.puzzle_key),
        )
        if mine:
            puzzle["key"] = entry.key
            puzzle["words"] = list(entry.words) if entry.words else None
            puzzle["clues"] = list(entry.clues) if entry.clues else None
        if mine or puzzle["par"]:
            puzzles.append(puzzle)
    return PackState(
        slug=pack.slug,
        language=pack.language,
        title=pack.title,
        description=pack.description,
        picture=pack.picture,
        version=pack.stored.version if pack.stored else 1,
        mine=mine,
        listed=pack.is_listed,
        taken_down=bool(pack.stored and not pack.stored.is_open),
        puzzles=puzzles,
    )


def _tidied(text: str) -> str:
    return " ".join(text.split())
