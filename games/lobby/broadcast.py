"""Getting the lobby's lists to its sockets.

The group says only that something has changed. Each process that has viewers then reads and
renders the lists once for all of them.
"""

import asyncio
from contextlib import suppress
from typing import Protocol

from django.db import transaction
from django.template.loader import render_to_string
from pydantic_core import to_json

from games.lobby.selectors import Listing, listing
from games.play.loaded_game import LoadedGame
from games.realtime.database import in_database
from games.realtime.fanout import Event, fanout
from games.realtime.loops import repeat

GROUP = "lobby"
PAUSE_SECONDS = 1.0  # changes that come within it are sent together
CATCH_UP_SECONDS = 4.0  # for a lost message, and for what lapses with time alone


def announce_change(**_: object) -> None:
    transaction.on_commit(lambda: fanout.send(GROUP, {"type": "lobby.changed"}))


def announce_if_public(loaded: LoadedGame, **_: object) -> None:
    if loaded.game.public:
        announce_change()


class Viewer(Protocol):
    def show(self, message: str) -> None: ...


class Feed:
    """This process's one member of the group. It works only while it has viewers."""

    def __init__(self) -> None:
        self._viewers: set[Viewer] = set()
        self._message = ""

    def add(self, viewer: Viewer) -> None:
        if not self._viewers:
            self._changed = asyncio.Event()
            self._changed.set()
            fanout.join(GROUP, self)
            self._task = repeat(self._send_changes, PAUSE_SECONDS)
        self._viewers.add(viewer)
        if self._message:
            viewer.show(self._message)

    def discard(self, viewer: Viewer) -> None:
        if self._viewers == {viewer}:
            self._task.cancel()
            fanout.leave(GROUP, self)
            self._message = ""
        self._viewers.discard(viewer)

    def lobby_changed(self, event: Event) -> None:
        self._changed.set()

    async def _send_changes(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self._changed.wait()
        self._changed.clear()
        # Rendered off the database's thread, where moves would wait for it.
        message = await asyncio.to_thread(_render, await in_database(listing))
        if message != self._message:
            self._message = message
            for viewer in self._viewers:
                viewer.show(message)


def _render(shown: Listing) -> str:
    html = render_to_string("lobby/games.html", {"listing": shown})
    return to_json({"type": "lobby", "html": html}).decode()


feed = Feed()
