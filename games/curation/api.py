from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel

from games.curation import suggestions
from games.curation.models import Suggestion
from games.players.identity import ensure_player
from games.web.limits import AddressLimit
from games.web.schemas import GET_ERRORS, POST_ERRORS, Error
from games.wording.text import quoted
from games.words.api import Word, look_up
from games.words.languages import InLanguage

router = Router()
new_suggestions = AddressLimit("word suggestions", per_minute=90)  # three for each of a class


class Suggested(InLanguage):
    word: str = ""


class Thanks(BaseModel):
    message: str


NO_WORD = Suggested()


@router.post("/words/suggest", response={200: Thanks, **POST_ERRORS})
def suggest_word(request: HttpRequest, body: Suggested = NO_WORD) -> Thanks:
    """Ask the admins to add a word to the list."""
    new_suggestions.spend(request)
    language = body.word_language
    word = suggestions.suggestible(body.word, language)
    suggestion = suggestions.suggest(word, ensure_player(request), language)
    if suggestion.status == Suggestion.Status.DISMISSED:
        message = _("Thank you. The admins have already decided against %(word)s.")
    else:
        message = _("Thank you. %(word)s has been passed to the admins.")
    return Thanks(message=message % {"word": quoted(word)})


@router.get("/words/suggest", auth=None, response={200: Word, 404: Error, **GET_ERRORS})
def meaning_of_suggest(request: HttpRequest, language: str | None = None) -> Word:
    """What SUGGEST means, as for any other word."""
    return look_up(request, "suggest", language)
