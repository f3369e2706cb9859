"""Daphne, with this site's limits and an orderly stop."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.db import connection
from twisted.internet import reactor
from twisted.internet.defer import Deferred
from twisted.python.failure import Failure

from games.cores import keep_to_one_core
from games.realtime.loops import repeat
from games.words import workers
from ladder_site import background, events
from ladder_site.asgi import application
from ladder_site.server import systemd
from ladder_site.server.garbage_collection import Collector, shorten_pauses
from ladder_site.server.http_channel import LimitedChannel
from ladder_site.server.websocket import PacedWebSocket

logger = logging.getLogger(__name__)

_CHECKS_AT_ONCE = 20
_STOP_WITHIN_SECONDS = 5


class LadderServer(Server):  # type: ignore[misc]  # Daphne is untyped
    def __init__(self, on_listening: Callable[[int], None] | None = None, **options: Any) -> None:
        options |= {
            "websocket_timeout": -1,  # a game can last for days
            "websocket_max_message_size": 0,  # PacedWebSocket has the limit
            "ready_callable": self._ready,
        }
        super().__init__(**options)
        # Twisted's timers go by the system clock, and would all stop when that steps back.
        reactor.seconds = time.monotonic  # type: ignore[method-assign, misc]
        self.failure: BaseException | None = None
        self._on_listening = on_listening
        self._port: Any = None
        self._loops: list[asyncio.Task[None]] = []

    @classmethod
    def at(cls, host: str, port: int, on_listening: Callable[[int], None]) -> Self:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        return cls(on_listening, application=application, endpoints=[f"{endpoint}:backlog=1024"])

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.send":
            await protocol.writable.wait()
        # Daphne knows of a closed socket, but not of one that is still saying goodbye.
        with suppress(Disconnected):
            await super().handle_reply(protocol, message)

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self._port = port

    def listen_error(self, failure: Failure) -> None:
        self.failure = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def timeout_checker(self) -> None:
        """Daphne's own pings all the quiet sockets in one go, while every move waits."""
        self._loops = [
            repeat(self._check_timeouts, 2),
            repeat(Collector().collect_if_grown, 1),
            repeat(systemd.feed_watchdog, 2),
        ]

    def kill_all_applications(self) -> Deferred[None]:
        """On SIGTERM or Ctrl-C, Daphne's own would cut off requests and drop sockets unclosed."""
        return Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    async def _check_timeouts(self) -> None:
        for count, protocol in enumerate([*self.connections], 1):
            if isinstance(protocol, PacedWebSocket):  # Daphne's pings go by the system clock too
                protocol.last_ping = min(protocol.last_ping, time.time())
            protocol.check_timeouts()
            if count % _CHECKS_AT_ONCE == 0:
                await asyncio.sleep(0.01)

    async def _drain(self) -> None:
        logger.info("Stopping, with %d sockets to close", len(self._sockets()))
        self._port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_WITHIN_SECONDS):
                while self._unfinished():
                    for socket in self._sockets():
                        socket.close_for_restart()
                    await asyncio.sleep(0.05)
        await asyncio.sleep(0.05)  # for the last answers to be written
        await background.stop()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=1)
        workers.stop_all()
        logger.info("Stopped")

    def _sockets(self) -> list[PacedWebSocket]:
        return [each for each in self.connections if isinstance(each, PacedWebSocket)]

    def _unfinished(self) -> bool:
        tasks = (details.get("application_instance") for details in self.connections.values())
        return any(task and not task.done() for task in tasks)

    def _ready(self, *_: Any) -> None:
        self.http_factory.protocol = LimitedChannel
        self.ws_factory.protocol = PacedWebSocket
        self.ws_factory.failByDrop = False  # close with a code and a reason, not with a reset
        events.start_logging()
        shorten_pauses()
        if not settings.REDIS_URL:  # several processes might all choose the same
            keep_to_one_core()
        loop, port = asyncio.get_event_loop(), self.listening_addresses[0][1]
        redis = "with" if settings.REDIS_URL else "without"
        message = "Process %d serves port %d on %s, %s Redis"
        logger.info(message, os.getpid(), port, connection.display_name, redis)
        loop.call_soon(background.start)
        if self._on_listening:  # once the loop runs, when Ctrl-C is the reactor's to handle
            loop.call_soon(self._on_listening, port)
