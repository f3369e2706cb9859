"""The languages whose words this site offers, and which of them a request means."""

from django.conf import settings
from django.db import models
from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from games.web.refusals import BadRequest, choose_one_of
from games.web.schemas import Body
from solver.languages import ENGLISH, shipped_languages


def word_languages() -> list[str]:
    """A site's own list stands in the place of English, whatever it holds."""
    return [ENGLISH] if settings.LADDER_DICTIONARY else list(settings.LADDER_LANGUAGES)


def language_choices() -> dict[str, str]:
    return {code: language.name for code, language in shipped_languages().items()}


def language_field() -> "models.CharField[str, str]":
    """That of a row's words. What was stored before there were others is English."""
    return models.CharField(
        max_length=8, choices=language_choices, default=ENGLISH, db_default=ENGLISH
    )


def language_asked(code: str | None) -> str:
    """What a program means. Raises Refusal."""
    offered = word_languages()
    if code is not None and code not in offered:
        raise BadRequest(choose_one_of("language", offered))
    return code or offered[0]


class InLanguage(Body):
    language: str | None = None

    @property
    def word_language(self) -> str:
        return language_asked(self.language)


def language_query(code: str) -> dict[str, str]:
    """For a link. One that names no language is English, as all were once."""
    return {} if code == ENGLISH else {"language": code}


def language_of_link(request: HttpRequest) -> str:
    offered = word_languages()
    code = request.GET.get("language") or (ENGLISH if ENGLISH in offered else offered[0])
    if code not in offered:
        raise Http404(_("This site has no words in that language."))
    return code
