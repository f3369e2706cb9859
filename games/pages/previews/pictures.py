"""What each page's picture shows, and its address.

The address holds all that is drawn, and is signed. So a picture needs no cookie and no query, it
never goes stale, and nobody can have one drawn that a page has not offered. Names and titles stay
out of it, since anyone can choose those: a chat shows them as text.
"""

from typing import NamedTuple, Self

from django.core.signing import Signer
from django.template import Context
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.web.languages import page_language
from games.wording.text import capitals
from solver.languages import ENGLISH

_SALT = "previews"
_SECRET_WORD = "????"


class Picture(NamedTuple):
    caption: str
    start: str = ""
    """With no words, the picture is of an example."""
    target: str = ""
    tint: str = "daily"
    example_language: str = ENGLISH
    right_to_left: bool = False

    @classmethod
    def from_token(cls, token: str) -> Self:
        """Raises BadSignature."""
        return cls(*Signer(salt=_SALT).unsign_object(token))

    @property
    def path(self) -> str:
        return reverse("preview_image", args=[Signer(salt=_SALT).sign_object(self)])

    @property
    def description(self) -> str:
        if self.start in ("", _SECRET_WORD):
            return _("A ladder of letter tiles.")
        ends = {"start": capitals(self.start), "target": capitals(self.target)}
        return _("A ladder of letter tiles, from %(start)s to %(target)s.") % ends


def picture_for(page: Context) -> Picture:
    picture, words = _untinted(page)._replace(tint=page.get("tint") or "daily"), page["word_list"]
    if picture.start:
        return picture._replace(right_to_left=words.alphabet.right_to_left)
    # A site's own list may have no example.
    language = words.language if words.example else page_language()
    return picture._replace(example_language=language.code)


def _untinted(page: Context) -> Picture:
    """From a page's `picture_caption` and `pictured` puzzle, or else from its game."""
    caption, puzzle, game = page.get("picture_caption"), page.get("pictured"), page.get("game")
    if puzzle:
        return Picture(caption or _dare(puzzle.par), puzzle.start, puzzle.target)
    if not game or not game.watchable:
        return Picture(caption or _("Turn one word into another, a letter at a time"))
    state, mode = page["state"], game.get_mode_display()
    if not state["start"]:
        caption = _("%(mode)s · the words are secret until it starts") % {"mode": mode}
        return Picture(caption, _SECRET_WORD, _SECRET_WORD)
    terms = _("%(mode)s · par %(par)s") % {"mode": mode, "par": game.par}
    return Picture(_dare(game.par) if "begin" in page else terms, state["start"], state["target"])


def _dare(par: int) -> str:
    dare = ngettext("Can you do it in %(count)s step?", "Can you do it in %(count)s steps?", par)
    return dare % {"count": par}
