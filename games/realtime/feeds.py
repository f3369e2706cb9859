"""Getting the latest of something to every socket that shows it in this process.

A feed is this process's one member of a group, and lasts while it has viewers. When it hears of a
change it reads once for all of them, and then pauses, so that the changes which come meanwhile are
sent together. A message can be lost, so `catch_up` also compares versions with the database.
"""

import asyncio
import logging
from contextvars import Context
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from games.engine.refusals import Refusal
from games.realtime.consumers import CLOSE_NOT_FOUND
from games.realtime.database import in_database
from games.realtime.fanout import Event, fanout
from games.web.errors import DATABASE_AWAY

logger = logging.getLogger(__name__)

T = TypeVar("T")

_FEEDS_A_QUERY = 200  # few, so that players' moves get their turn in between


def announce(group: str, **details: object) -> None:
    """Tell a feed, in every process, of a change that has been committed."""
    fanout.send(group, {"type": "feed.changed", **details})


def close_viewers(group: str, code: int) -> None:
    fanout.send(group, {"type": "feed.closed", "code": code})


class Viewer(Protocol[T]):
    latest: T | None
    """None until it has opened."""

    def show(self, value: T) -> None: ...

    def close_soon(self, code: int) -> None: ...


class Feed(Generic[T]):
    """A subclass says how to read its value, and which of two is the newer."""

    prefix: ClassVar[str]
    """Of its groups' names."""
    by_key: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.by_key = {}

    def __init__(self, key: str) -> None:
        self.key = key
        self.viewers: set[Viewer[T]] = set()
        self.latest: T | None = None
        self._is_outdated = self._is_failing = False
        self._reading: asyncio.Task[None] | None = None

    @property
    def group(self) -> str:
        return self.prefix + self.key

    async def read(self) -> T:
        """Raises Refusal if the thing is no more."""
        raise NotImplementedError

    @staticmethod
    def follows(new: T, old: T) -> bool:
        raise NotImplementedError

    @staticmethod
    def stored_versions(keys: list[str]) -> dict[str, int]:
        """Without versions, a feed is read again at each `catch_up`."""
        return {}

    @staticmethod
    def is_current(value: T, version: int) -> bool:
        return False

    async def pause(self) -> None:
        """Between one reading and the next."""

    @classmethod
    def add(cls, key: str, viewer: Viewer[T]) -> Self:
        if key not in cls.by_key:
            cls.by_key[key] = cls(key)
            fanout.join(cls.by_key[key].group, cls.by_key[key])
        feed: Self = cls.by_key[key]
        feed.viewers.add(viewer)
        return feed

    def discard(self, viewer: Viewer[T]) -> None:
        self.viewers.discard(viewer)
        if not self.viewers:
            if self._reading:
                self._reading.cancel()
                self._reading = None  # its traceback refers back to the feed
            fanout.leave(self.group, self)
            del self.by_key[self.key]

    def feed_changed(self, event: Event) -> None:
        self.refresh()

    def feed_closed(self, event: Event) -> None:
        for viewer in self.viewers:
            viewer.close_soon(event["code"])

    def refresh(self) -> None:
        self._is_outdated = True
        if not self._reading:
            self._reading = asyncio.create_task(self._read_while_outdated(), context=Context())

    def keep(self, value: T) -> None:
        if self.latest is None or self.follows(value, self.latest):
            self.latest = value

    def show(self, value: T) -> None:
        self.keep(value)
        for viewer in self.viewers:
            viewer.show(value)

    @classmethod
    async def catch_up(cls) -> None:
        feeds: list[Self] = list(cls.by_key.values())
        for offset in range(0, len(feeds), _FEEDS_A_QUERY):
            some = feeds[offset : offset + _FEEDS_A_QUERY]
            versions = await in_database(cls.stored_versions, [feed.key for feed in some])
            for feed in some:
                if feed.viewers and feed._is_behind(versions.get(feed.key)):
                    feed.refresh()

    def _is_behind(self, version: int | None) -> bool:
        shown = (viewer.latest for viewer in self.viewers if viewer.latest is not None)
        return version is None or not all(self.is_current(value, version) for value in shown)

    async def _read_while_outdated(self) -> None:
        while self._is_outdated:
            self._is_outdated = False
            try:
                self.show(await self.read())
                self._is_failing = False
            except Refusal:
                self.feed_closed({"code": CLOSE_NOT_FOUND})
            except DATABASE_AWAY:
                pass  # `catch_up` asks again
            except Exception:
                if not self._is_failing:
                    logger.exception("Cannot read %s %s", self.prefix.rstrip("."), self.key)
                self._is_failing = True
            await self.pause()
        self._reading = None
