"""What each page's picture shows, and its address.

The address holds all that is drawn, and is signed. So a picture needs no cookie and no query, it
never goes stale, and nobody can have one drawn that a page has not offered. Names and titles stay
out of it, since anyone can choose those: a chat shows them as text.
"""

from typing import NamedTuple, Self

from django.core.signing import Signer
from django.template import Context
from django.urls import reverse

from games.wording.text import capitals, plural

_SALT = "previews"
_SECRET_WORD = "????"


class Picture(NamedTuple):
    caption: str
    start: str = ""
    """With no words, the picture is of an example."""
    target: str = ""
    tint: str = "daily"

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
            return "A ladder of letter tiles."
        return f"A ladder of letter tiles, from {capitals(self.start)} to {capitals(self.target)}."


def picture_for(page: Context) -> Picture:
    return _untinted(page)._replace(tint=page.get("tint") or "daily")


def _untinted(page: Context) -> Picture:
    """From a page's `picture_caption` and `pictured` puzzle, or else from its game."""
    caption, puzzle, game = page.get("picture_caption"), page.get("pictured"), page.get("game")
    if puzzle:
        return Picture(caption or _dare(puzzle.par), puzzle.start, puzzle.target)
    if not game or not game.watchable:
        return Picture(caption or "Turn one word into another, a letter at a time")
    state, mode = page["state"], game.get_mode_display()
    if not state["start"]:
        return Picture(f"{mode} · the words are secret until it starts", _SECRET_WORD, _SECRET_WORD)
    usual = _dare(game.par) if "begin" in page else f"{mode} · par {game.par}"
    return Picture(usual, state["start"], state["target"])


def _dare(par: int) -> str:
    return plural("Can you do it in 1 step?", f"Can you do it in {par} steps?", par)
