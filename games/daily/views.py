import datetime as dt

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily import days
from games.daily.archive import weeks_of
from games.daily.record import record_of
from games.daily.services import scored_attempt
from games.daily.share_text import share_text
from games.daily.tally import band_of, tally
from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.play.loaded_game import LoadedGame
from games.play.own_language import default_language, kept_language, own_language
from games.play.page_context import board_context, route_context
from games.play.secrets import given_away, spells_out
from games.play.spoilers import private_secrets_of, viewers_kept_from_ladder
from games.players.identity import current_player
from games.players.models import Player
from games.puzzles.models import Puzzle
from games.web.links import shareable_link
from games.wording.modes import step_rule
from games.wording.refusals import message_of
from games.words.description import WordList
from games.words.languages import language_of_link
from games.words.wordlist import site_words


@require_safe
@never_cache
def daily(request: HttpRequest, day: dt.date | None = None) -> HttpResponse:
    """A day's board. The attempt is made by the first move or hint, not by this page."""
    today, player = timezone.localdate(), current_player(request)
    day, language = (day, language_of_link(request)) if day else (today, own_language(request))
    try:
        puzzle = days.puzzle_of(day, language)
    except Refusal as refusal:
        status = 200 if day == today else 404
        return render(request, "daily/none.html", {"why": message_of(refusal)}, status=status)

    attempt, number = scored_attempt(player, day, language), days.number_of(day, language)
    loaded = (
        LoadedGame.read(attempt.game_id)
        if attempt
        else LoadedGame.unsaved(MODES["solo"], puzzle.solved())
    )
    context = board_context(loaded, 1, player) | {
        "puzzle": puzzle,
        "number": number,
        "is_today": day == today,
        "seconds_left": int((days.next_turn() - timezone.now()).total_seconds()) + 1,
        "is_begun": bool(loaded.game.begun_at or loaded.position.outcome),
        "tint": "daily",
        "yesterday": _yesterdays(puzzle, player) if day == today else None,
        "begin": {
            "path": "/api/daily/attempt",
            "body": {
                "date": day,
                "start": puzzle.start,
                "target": puzzle.target,
                "language": language,
            },
        },
        "preview": {
            "title": _("Daily %(number)s: %(pair)s") % {"number": number, "pair": puzzle},
            "description": _description(puzzle),
        },
        "pictured": puzzle,
        "picture_caption": _caption(number, day, puzzle.par),
    }
    if not (attempt or request.GET) and request.path == reverse("daily"):
        context["shared_board"] = day, language, puzzle.pair, puzzle.title, get_language()
    return render(request, "daily/daily.html", context)


@require_safe
@never_cache
def result(request: HttpRequest, day: dt.date) -> HttpResponse:
    """The part of a day's page that follows this player's attempt."""
    player, language = current_player(request), language_of_link(request)
    attempt = scored_attempt(player, day, language)
    if attempt is None or attempt.ended_at is None:
        raise Http404
    loaded, number = LoadedGame.read(attempt.game_id), days.number_of(day, language)
    attempt.game = loaded.game  # which saves reading it again
    counted = tally(attempt.puzzle, attempt.route)
    link = shareable_link(request, days.path_of(day, language))
    context = {
        **({} if 1 in viewers_kept_from_ladder(loaded) else route_context(loaded, 1, player)),
        "player": player,
        "is_today": day == timezone.localdate(),
        "is_solved": attempt.over_par is not None,
        "in_streak": attempt.in_streak,
        "is_late": attempt.over_par is not None and not attempt.in_streak,
        "bars": counted.bars,
        "finishers": sum(bar.players for bar in counted.bars),
        "others_on_route": counted.on_route - 1 if attempt.route else None,
        "own_band": band_of(attempt.over_par, attempt.hints),
        "record": record_of(player, language),
        "share_text": share_text(number, attempt, loaded.position, site_words(language), link),
        "word_list": WordList(language),
    }
    return render(request, "daily/result.html", context)


@require_safe
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    today, player = timezone.localdate(), current_player(request)
    language = own_language(request)
    first, last = days.first_day(language).replace(day=1), today.replace(day=1)
    try:
        month = min(max(dt.date.fromisoformat(f"{request.GET.get('month')}-01"), first), last)
    except ValueError:
        month = last
    context = {
        "player": player,
        "today": today,
        "month": month,
        "earlier": month - days.ONE_DAY if month > first else None,
        "later": month + 31 * days.ONE_DAY if month < last else None,
        "weeks": weeks_of(month, player, language),
        "is_empty": not Puzzle.objects.filter(date__lt=today, language=language).exists(),
        "record": record_of(player, language),
    }
    return render(request, "daily/archive.html", context)


def todays_path(request: HttpRequest, language: str) -> str:
    """It names the language, unless that is the one which they would get anyway."""
    is_usual = language == (kept_language(request) or default_language())
    return reverse("daily", query={} if is_usual else {"language": language})


def _yesterdays(todays: Puzzle, player: Player | None) -> Puzzle | None:
    """Unless its solution would spoil today's, or a game that can still be finished."""
    day, language = timezone.localdate() - days.ONE_DAY, todays.language
    if not (puzzle := days.stored_puzzle(day, language)):
        return None
    if (attempt := scored_attempt(player, day, language)) and not attempt.ended_at:
        return None
    is_playable = all(word in site_words(language) for word in puzzle.solution)
    if not is_playable or spells_out(puzzle.solution, todays.pair):
        return None
    return None if given_away(puzzle.solution, private_secrets_of(player, language)) else puzzle


def _caption(number: int, day: dt.date, par: int) -> str:
    """By its date, and never as "today's": a chat keeps the picture after midnight."""
    # Translators: a date such as 1 March 2027, in the codes of Django's date filter.
    date = date_format(day, _("j F Y"))
    caption = _("Daily %(number)s · %(date)s · par %(par)s")
    return caption % {"number": number, "date": date, "par": par}


def _description(puzzle: Puzzle) -> str:
    dare = ngettext(
        "The shortest ladder takes %(count)s step: can you find it?",
        "The shortest ladder takes %(count)s steps: can you find it?",
        puzzle.par,
    ) % {"count": puzzle.par}
    return f"{step_rule(puzzle.stretch)} {dare}"
