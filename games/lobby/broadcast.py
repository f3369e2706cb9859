"""The lobby's feed: its lists, rendered once for each pair of languages."""

import asyncio

from django.db import transaction
from django.template.loader import render_to_string
from django.utils import translation
from pydantic_core import to_json

from games.lobby.selectors import Listing, listing
from games.play.loaded_game import LoadedGame
from games.realtime.database import in_database
from games.realtime.feeds import Feed, announce
from games.words.description import WordList

GROUP = "lobby"
PAUSE_SECONDS = 1.0  # changes that come within it are sent together
CATCH_UP_SECONDS = 4.0  # for a lost message, and for what lapses with time alone


def announce_change(**_: object) -> None:
    transaction.on_commit(lambda: announce(GROUP))


def announce_if_public(loaded: LoadedGame, **_: object) -> None:
    if loaded.game.public:
        announce_change()


class LobbyFeed(Feed[str]):
    """Its key has the language of the words, and then that of the pages."""

    prefix = GROUP

    @property
    def group(self) -> str:
        return GROUP

    async def read(self) -> str:
        words, locale = self.key.split(".")
        # Rendered off the database's thread, where moves would wait for it.
        return await asyncio.to_thread(_render, await in_database(listing, words), words, locale)

    @staticmethod
    def follows(new: str, old: str) -> bool:
        return new != old

    async def pause(self) -> None:
        await asyncio.sleep(PAUSE_SECONDS)


def _render(shown: Listing, words: str, locale: str) -> str:
    with translation.override(locale):
        context = {"listing": shown, "word_list": WordList(words)}
        html = render_to_string("lobby/games.html", context)
    return to_json({"type": "lobby", "html": html}).decode()
