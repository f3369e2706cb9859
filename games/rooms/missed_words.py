"""Next week's pack, from the words that a class missed."""

from contextlib import suppress

from django.utils.translation import gettext as _

from games.engine.puzzles.chains import chains_through
from games.engine.refusals import Refusal
from games.puzzles.models import MAX_TITLE_LENGTH
from games.puzzles.own_packs import Contents
from games.puzzles.pack_rules import FEWEST_SET_WORDS, MOST_PUZZLES, check_word
from games.puzzles.packs import PackEntry, site_clues
from games.rooms.reports import Report
from games.web.refusals import NotAllowed
from games.web.waiting import wait_for
from games.words import workers
from solver.words import needs_stretch

MOST_WORDS = 20


def pack_from(report: Report) -> Contents:
    """The author's own clues come too."""
    assignment, language = report.assignment, report.assignment.room.language
    missed = _missed(report, language)
    if not missed:
        raise NotAllowed(_("No word was missed, so there is nothing to practise."))
    made = wait_for(workers.for_pages.ask(chains_through, missed, True, language=language))
    old = [(puzzle["solution"], puzzle["clues"]) for puzzle in assignment.puzzles]
    clues = {
        word: clue
        for ladder, given in old
        for word, clue, ours in zip(ladder, given or (), site_clues(ladder, language), strict=False)
        if clue != ours
    }
    solutions = [puzzle["solution"] for puzzle in assignment.puzzles]
    # A word that nothing else joins keeps the rungs that it had.
    kept = (
        _around(word, ladder) for word in made.left_out for ladder in solutions if word in ladder
    )
    ladders = [*made.ladders, *(each for each in kept if len(each) == FEWEST_SET_WORDS)]
    entries = [
        PackEntry(
            w[0], w[-1], "", needs_stretch(*w), w, [None, *map(clues.get, w[1:])], language=language
        )
        for w in (_ending_in(missed, ladder) for ladder in ladders[:MOST_PUZZLES])
    ]
    # Translators: the title of a pack of the words that a class missed in another.
    title = _("Again: %(title)s") % {"title": assignment.title}
    return Contents(title[:MAX_TITLE_LENGTH], "", assignment.picture, entries, language)


def _missed(report: Report, language: str) -> tuple[str, ...]:
    fit: dict[str, None] = {}
    for hard in report.words:
        with suppress(Refusal):  # a room may accept rude words, and a pack does not
            check_word(hard.stumble.word, language)
            fit[hard.stumble.word] = None
    return tuple(fit)[:MOST_WORDS]


def _around(word: str, ladder: list[str]) -> list[str]:
    first = max(0, ladder.index(word) + 1 - FEWEST_SET_WORDS)
    return ladder[first : first + FEWEST_SET_WORDS]


def _ending_in(missed: tuple[str, ...], ladder: list[str]) -> list[str]:
    """The first word is given away, so it should not be one to practise."""
    return ladder[::-1] if ladder[0] in missed and ladder[-1] not in missed else ladder
