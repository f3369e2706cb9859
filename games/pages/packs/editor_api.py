"""What helps an author to make ladders. None of it stores anything."""

import base64
import binascii
import re
import secrets
from collections.abc import Callable
from functools import partial

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel

from games.engine.puzzles.chains import chains_through, ladders_with, ways_between
from games.engine.refusals import Refusal
from games.pages.api import SOLVES
from games.pages.packs.api import EDITS
from games.pages.packs.schemas import PackGiven, new_contents
from games.pages.packs.spreadsheet import PACK_HEADER, pack_in
from games.pages.packs.word_lists import Headings, words_in
from games.play.secrets import Secret, given_away
from games.play.spoilers import check_may_solve, secrets_of
from games.players.identity import current_player
from games.puzzles.own_packs import check_contents
from games.puzzles.pack_rules import MOST_PASTED, MOST_PUZZLES, check_entry, check_size, check_word
from games.puzzles.packs import PackEntry, site_clues
from games.web.limits import AddressLimit
from games.web.refusals import BadRequest, choose_one_of
from games.web.schemas import GET_ERRORS, POST_ERRORS
from games.web.waiting import wait_for
from games.wording.files import fault_of
from games.wording.patterns import sound_patterns
from games.wording.refusals import message_of
from games.words import workers
from games.words.description import WordList
from games.words.languages import InLanguage, language_asked
from games.words.wordlist import fold, site_words
from solver import shortest_ladder
from solver.files import UnusableFile, decode, tidied
from solver.meanings import clue_for
from solver.readers.tables import MOST_TITLES, Row, find_header, numbered, text_rows, workbook_rows
from solver.words import Tier

router = Router()
CHAINS = AddressLimit("lists made into ladders", per_minute=300, per_browser=60)

_MOST_WAYS = 8


class ChainsWanted(InLanguage):
    """Give `words` or `pattern`."""

    words: list[str] | None = None
    pattern: str | None = None
    stretch: bool = True


class Chain(BaseModel):
    words: list[str]
    clues: list[str | None]


class ChainsMade(BaseModel):
    ladders: list[Chain]
    left_out: list[str]


class PatternState(BaseModel):
    key: str
    name: str
    example: str


class Patterns(BaseModel):
    patterns: list[PatternState]


class Source(InLanguage):
    text: str | None = None
    file: str | None = None
    """In base64."""


class Reading(BaseModel):
    words: list[str] = []
    typed: dict[str, str] = {}
    """Each word with its accents, to name it by."""
    skipped: list[str] = []
    faults: dict[str, str] = {}
    """Why each of the words that cannot be on a ladder cannot."""
    pack: PackGiven | None = None


class Gap(InLanguage):
    before: str = ""
    after: str = ""
    used: list[str] = []


class PackToCheck(PackGiven, InLanguage):
    pass


class Ways(BaseModel):
    ways: list[list[str]]


class PuzzleFindings(BaseModel):
    fault: str
    site_clues: list[str] = []
    unlisted: list[str] = []
    par: int | None = None
    is_fair: bool = True
    clued_ladder: list[str] | None = None


class Findings(BaseModel):
    title_fault: str
    description_fault: str
    puzzles: list[PuzzleFindings]


_NOTHING_WANTED, _NO_SOURCE, _NO_GAP, _NO_PACK = ChainsWanted(), Source(), Gap(), PackToCheck()


@router.post("/chains", response={200: ChainsMade, **POST_ERRORS})
def chains(request: HttpRequest, body: ChainsWanted = _NOTHING_WANTED) -> ChainsMade:
    """Ladders through the given words, or of words that have a pattern."""
    CHAINS.spend(request)
    given, language = _checked_words(body), body.word_language
    secret = _secrets_kept_from(request, language)
    if body.pattern:
        asked = ladders_with, body.pattern, body.stretch, secrets.randbits(64)
        made = wait_for(workers.for_pages.ask(*asked, language=language))
    else:
        made = wait_for(
            workers.for_pages.ask(chains_through, given, body.stretch, language=language)
        )
    ladders = [ladder for ladder in made.ladders if not given_away(ladder, secret)]
    words = site_words(language)
    return ChainsMade(
        ladders=[Chain(words=each, clues=[clue_for(w, words) for w in each]) for each in ladders],
        left_out=[word for word in given if not any(word in ladder for ladder in ladders)],
    )


@router.get("/patterns", auth=None, response={200: Patterns, **GET_ERRORS})
def patterns(request: HttpRequest, language: str | None = None) -> Patterns:
    """The sounds that `chains` can keep to. They are English."""
    known = sound_patterns() if WordList(language_asked(language)).has_patterns else {}
    return Patterns(patterns=[PatternState(key=key, **p._asdict()) for key, p in known.items()])


@router.post("/pack-editor/read", response=Reading, include_in_schema=False)
def read(request: HttpRequest, body: Source = _NO_SOURCE) -> Reading:
    """A list of words as a teacher has it, or a pack's spreadsheet."""
    CHAINS.spend(request)
    language = body.word_language
    try:
        rows = _rows_of(body, language)
    except UnusableFile as error:
        raise BadRequest(fault_of(error)) from None
    if pack := pack_in(rows, language):
        return Reading(pack=pack)
    typed, skipped = words_in(rows, language)
    words = list(typed)
    faults = {
        word: why
        for word in words[: 2 * MOST_PASTED]
        if (why := _fault(partial(check_word, word, language, typed[word])))
    }
    return Reading(words=words, typed=typed, skipped=skipped, faults=faults)


@router.post("/pack-editor/between", response=Ways, include_in_schema=False)
def between(request: HttpRequest, body: Gap = _NO_GAP) -> Ways:
    SOLVES.spend(request)
    words = site_words(language := body.word_language)
    before, after = words.fold(body.before), words.fold(body.after)
    for word in filter(None, (before, after)) if before or after else [""]:
        check_word(word, language)
    secret = _secrets_kept_from(request, language)
    ways = ways_between(before, after, [*map(words.fold, body.used)], words)
    return Ways(ways=[w for w in ways if not given_away([before, *w, after], secret)][:_MOST_WAYS])


@router.post("/pack-editor/check", response=Findings, include_in_schema=False)
def check(request: HttpRequest, body: PackToCheck = _NO_PACK) -> Findings:
    """What is wrong with each part, so that the editor can save the rest."""
    EDITS.spend(request)
    given = body.over(empty := new_contents(body.word_language))
    check_size(given.entries)
    title, description = ({name: getattr(given, name)} for name in ("title", "description"))
    player = current_player(request)
    may_solve = not _fault(lambda: check_may_solve(player))
    secret = secrets_of(player, given.language) if may_solve else None
    return Findings(
        title_fault=_fault(lambda: check_contents(empty._replace(**title))),
        description_fault=_fault(lambda: check_contents(empty._replace(**description))),
        puzzles=[_findings(entry, secret) for entry in given.entries],
    )


def _checked_words(wanted: ChainsWanted) -> tuple[str, ...]:
    language = wanted.word_language
    if (wanted.words is None) == (wanted.pattern is None):
        raise BadRequest(_("Give either words or a pattern."))
    if wanted.words is None:
        if wanted.pattern not in (known := sound_patterns()):
            raise BadRequest(choose_one_of("pattern", known))
        if not WordList(language).has_patterns:
            raise BadRequest(_("The patterns are for English words only."))
        return ()
    words = tuple(dict.fromkeys(filter(None, (fold(word, language) for word in wanted.words))))
    if not 1 <= len(words) <= MOST_PASTED:
        message = _("Give 1 to %(most)s words. This list has %(count)s.")
        raise BadRequest(message % {"most": MOST_PASTED, "count": len(words)})
    for word in words:
        check_word(word, language)
    return words


def _secrets_kept_from(request: HttpRequest, language: str) -> list[Secret]:
    check_may_solve(player := current_player(request))
    return secrets_of(player, language)


def _rows_of(source: Source, language: str) -> list[Row]:
    names = [PACK_HEADER, *Headings.of(language).columns]
    if source.file is None:
        text = tidied(source.text or "")
    else:
        try:
            data = base64.b64decode(source.file, validate=True)
        except (binascii.Error, ValueError):
            raise BadRequest(_("file: It must be in base64.")) from None
        if data.startswith(b"%PDF") or b"word/document.xml" in data:
            raise BadRequest(
                _("Word and PDF files cannot be read. Copy the words, and paste them.")
            )
        if book := workbook_rows(data, names, lambda note: None):
            return book[0]
        text = decode(data)
    # A list is split by the line, where a stray quote can do no harm.
    lines = list(numbered(re.split("[\t,;|]", line) for line in text.split("\n")))
    header = find_header(lines[:MOST_TITLES], names)
    return list(text_rows(text, names)) if header and len(header.row.filled) > 1 else lines


def _findings(entry: PackEntry, secret: list[Secret] | None) -> PuzzleFindings:
    """With no `secret` to go by, it shows no ladder."""
    found = PuzzleFindings(fault=_fault(lambda: check_entry(entry)))
    if entry.words is not None:
        words = entry.words[: 2 * MOST_PUZZLES]
        found.site_clues = site_clues(words, entry.language)
        found.unlisted = [w for w in words if w and w not in site_words(entry.language)]
    elif not found.fault:
        everyday = shortest_ladder(*entry.pair, entry.dictionary, up_to=Tier.EVERYDAY)
        found.par = entry.par
        found.is_fair = len(everyday or ()) - 1 == found.par
        if secret is not None and (clued := entry.clued_ladder) and not given_away(clued, secret):
            found.clued_ladder = clued
    return found


def _fault(check: Callable[[], None]) -> str:
    try:
        check()
    except Refusal as refusal:
        return message_of(refusal)
    return ""
