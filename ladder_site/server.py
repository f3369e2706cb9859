"""Daphne, with this site's limits."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from twisted.python.failure import Failure
from twisted.web.http import HTTPChannel

from games.engine.refusals import Code
from games.play.live.messages import MAX_MESSAGE_BYTES
from games.web.bodies import BODY_TOO_LARGE, MAX_BODY_BYTES
from ladder_site import background
from ladder_site.asgi import application

MAX_UPLOAD_BYTES = 6 * 1024 * 1024
_LINGER_SECONDS = 5


class LimitedChannel(HTTPChannel):
    """Refuses an oversized body as it arrives. Daphne would store all of it before asking us."""

    _refused = False
    _body_bytes = 0

    def allHeadersReceived(self) -> None:  # noqa: N802
        self._body_bytes = 0
        # Django parses forms. Twisted would too, on the event loop, and refuse with an empty page.
        request: Any = self.requests[-1]
        request._parsePOSTFormSubmission = False
        if self.length and self.length > self._limit:
            self._refuse()
        else:
            super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:  # noqa: N802
        self._body_bytes += len(data)
        # A chunked body declares no length, and its framing counts here, hence the wider limit.
        if self._body_bytes > MAX_UPLOAD_BYTES and not self._refused:
            self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    @property
    def _limit(self) -> int:
        path: Any = self._path
        return MAX_BODY_BYTES if path.startswith(b"/api/") else MAX_UPLOAD_BYTES

    def _refuse(self) -> None:
        self._refused = True
        kind, body = "text/plain", "That is too large. A file may be at most 5 MB."
        if self._limit == MAX_BODY_BYTES:
            kind = "application/json"
            body = json.dumps({"code": Code.TOO_LARGE, "message": BODY_TOO_LARGE})
        head = f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\nConnection: close"
        self.write(f"HTTP/1.1 413 Content Too Large\r\n{head}\r\n\r\n{body}".encode())
        # Closing at once would reset the connection, and a client still sending would miss this.
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.loseConnection)


class LadderServer(Server):  # type: ignore[misc]  # Daphne is untyped
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog=1024"],
            websocket_timeout=-1,  # a game can last for days
            # Daphne's limit on messages binds ours too, and a long game's state is larger.
            websocket_max_frame_size=MAX_MESSAGE_BYTES,
            ready_callable=self._ready,
        )
        self.failure: BaseException | None = None
        self._on_listening = on_listening

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        # Daphne knows of a closed socket, but not of one that is still saying goodbye.
        with suppress(Disconnected):
            await super().handle_reply(protocol, message)

    def listen_error(self, failure: Failure) -> None:
        self.failure = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def _ready(self, *_: Any) -> None:
        self.http_factory.protocol = LimitedChannel
        self.ws_factory.failByDrop = False  # close with a code and a reason, not with a reset
        loop = asyncio.get_event_loop()
        loop.call_soon(background.start)
        # Once the loop runs, Ctrl-C is the reactor's to handle.
        loop.call_soon(self._on_listening, self.listening_addresses[0][1])
