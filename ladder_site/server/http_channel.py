"""Twisted's HTTP connection, with a limit on each request's body."""

import asyncio
import json
from typing import Any

from django.utils import translation
from twisted.web.http import HTTPChannel

from games.web.languages import locale_of_scope
from games.web.refusals import TooLarge
from games.web.schemas import body_too_large, most_body_bytes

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
    def _api_path(self) -> str | None:
        path: Any = self._path
        return path.decode("latin-1") if path.startswith(b"/api/") else None

    @property
    def _limit(self) -> int:
        return most_body_bytes(self._api_path) if self._api_path else MAX_UPLOAD_BYTES

    @property
    def _locale(self) -> str:
        request: Any = self.requests[-1]
        lines = request.requestHeaders.getAllRawHeaders()
        headers = [(name.lower(), value) for name, values in lines for value in values]
        return locale_of_scope({"path": "/", "headers": headers})

    def _refuse(self) -> None:
        self._refused = True
        kind, body = "text/plain", "That is too large. A file may be at most 5 MB."
        if self._api_path:
            kind = "application/json"
            with translation.override(self._locale):
                message = body_too_large(self._api_path)
            body = json.dumps({"code": TooLarge.code, "message": message})
        head = f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\nConnection: close"
        self.write(f"HTTP/1.1 413 Content Too Large\r\n{head}\r\n\r\n{body}".encode())
        # Closing at once would reset the connection, and a client still sending would miss this.
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.loseConnection)
