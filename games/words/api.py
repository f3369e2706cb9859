from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel

from games.web.refusals import NotFound
from games.web.schemas import GET_ERRORS, Error
from games.wording.text import quoted
from games.words.description import WordList
from games.words.languages import language_asked
from games.words.wordlist import site_words
from solver.meanings import meaning_of

router = Router()


class Word(BaseModel):
    word: str
    base: str
    meaning: str | None
    spellings: list[str]
    link: str


@router.get("/words/{word}", auth=None, response={200: Word, 404: Error, **GET_ERRORS})
def look_up(request: HttpRequest, word: str, language: str | None = None) -> Word:
    """What a word means. An inflection has the meaning of its base."""
    words = site_words(code := language_asked(language))
    word = words.fold(word)
    if word not in words:
        message = _("%(word)s is not in the word list. Check its spelling.")
        raise NotFound(message % {"word": quoted(word)})
    base, meaning = meaning_of(word, words)
    spellings, link = words.language.spellings(word), WordList(code).wiktionary_link(word)
    return Word(word=word, base=base, meaning=meaning, spellings=spellings, link=link)
