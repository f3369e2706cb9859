"""The language of a player's words, where no game, room or link says."""

from typing import Any
from weakref import WeakKeyDictionary

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.play.models import Seat
from games.players.identity import current_player
from games.players.models import Player
from games.prepared import Select
from games.web.languages import page_language
from games.words.description import WordList
from games.words.languages import word_languages

COOKIE = "word_language"
_kept = WeakKeyDictionary[HttpRequest, str | None]()

_FIRST_GAME = Select(Seat.objects.order_by("pk").values("game__language"), "player", limit=1)


def own_language(request: HttpRequest) -> str:
    """A newcomer's is that of their pages. A link's `language` goes before all."""
    asked = request.GET.get("language")
    return asked if asked in word_languages() else kept_language(request) or default_language()


def kept_language(request: HttpRequest) -> str | None:
    """Worked out once for a request, however many parts of a page ask."""
    if request not in _kept:
        _kept[request] = language_of(current_player(request), request.COOKIES.get(COOKIE))
    return _kept[request]


def language_of(player: Player | None, chosen_here: str | None = None) -> str | None:
    """The one that they chose, or else that of their first game."""
    offered = word_languages()
    if len(offered) == 1:
        return offered[0]
    for chosen in (player and player.word_language, chosen_here):
        if chosen in offered:
            return str(chosen)
    played = _FIRST_GAME.rows(player.pk) if player else []
    return next((code for [code] in played if code in offered), None)


def default_language() -> str:
    offered = word_languages()
    return code if (code := page_language().code) in offered else offered[0]


def word_list_context(request: HttpRequest) -> dict[str, Any]:
    """A view whose words have a language of their own gives its own `word_list`."""
    return {"word_list": SimpleLazyObject(lambda: WordList(own_language(request)))}
