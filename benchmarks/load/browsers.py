"""Clients that behave as a browser and the game's page do, at little cost to the shared cores."""

from __future__ import annotations

import asyncio
import gzip
import json
import random
import re
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import urljoin

from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection

from benchmarks.load.players import open_socket

_CONNECTIONS = 6
# What a page, a script or a style sheet makes a browser fetch. English needs no "-ext" font.
_REFERENCES = re.compile(
    r'(?:href|src)="(/static/[^"]+)"|^import [^;]*?"([^"]+)";|url\("?([^")]+(?<!-ext)\.woff2)',
    re.MULTILINE,
)


class Response(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode(errors="replace")

    def json(self) -> Any:
        if self.status >= 400:
            raise RuntimeError(f"{self.status}: {self.text}")
        return json.loads(self.text)


class Browser:
    def __init__(self, port: int, session: str = "") -> None:
        self.port = port
        self.cookies = {"csrftoken": "t" * 32} | ({"sessionid": session} if session else {})
        self._free = asyncio.Semaphore(_CONNECTIONS)
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(self, path: str, **headers: str) -> Response:
        return await self._ask("GET", path, b"", headers)

    async def post(self, path: str, **fields: object) -> Response:
        headers = {"X-CSRFToken": self.cookies["csrftoken"], "Content-Type": "application/json"}
        return await self._ask("POST", path, json.dumps(fields).encode(), headers)

    async def static_files(self, page: Response) -> dict[str, Response]:
        """All that this page leads a browser to fetch."""
        files: dict[str, Response] = {}
        unread = [("/", page)]
        for base, response in unread:
            for reference in _REFERENCES.findall(response.text):
                if (path := urljoin(base, "".join(reference))) not in files:
                    files[path] = await self.get(path)
                    unread.append((path, files[path]))
        return files

    async def load(self, files: dict[str, Response], *, has_copies: bool) -> None:
        """Fetch these files. Copies are checked, unless they were said never to change."""
        await asyncio.gather(
            *(
                self.get(path, **({"If-None-Match": copy.headers["etag"]} if has_copies else {}))
                for path, copy in files.items()
                if not (has_copies and "immutable" in copy.headers["cache-control"])
            )
        )

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _ask(self, method: str, path: str, body: bytes, own: dict[str, str]) -> Response:
        async with self._free:
            idle = self._idle.pop() if self._idle else None
            reader, writer = idle or await asyncio.open_connection("127.0.0.1", self.port)
            headers = own | {
                "Host": f"127.0.0.1:{self.port}",
                "Accept-Encoding": "gzip",
                "Content-Length": str(len(body)),
                "Cookie": "; ".join(map("=".join, self.cookies.items())),
            }
            lines = [f"{method} {path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
            writer.write("\r\n".join(lines).encode() + body)
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            self.cookies |= dict(re.findall(r"(?im)^set-cookie: *(\w+)=(\w+)", head))
            answer = {name.lower(): text for name, text in re.findall(r"\n(.+?): (.*)\r", head)}
            status = int(head.split()[1])
            if "transfer-encoding" in answer:
                body = await _read_chunks(reader)
            else:
                body = await reader.readexactly(
                    0 if status == 304 else int(answer["content-length"])
                )
            self._idle.append((reader, writer))
            return Response(status, answer, body)


async def _read_chunks(reader: asyncio.StreamReader) -> bytes:
    chunks = []
    while size := int(await reader.readline(), 16):
        chunks.append((await reader.readexactly(size + 2))[:-2])
    await reader.readline()
    return b"".join(chunks)


class Page:
    """A game's socket. It pings, times out, retries and resends as `static/site/socket.js` does."""

    _ids = count()

    def __init__(self, port: int, game_id: str, session: str = "") -> None:
        self.state: dict[str, Any] = {}
        """Empty while the socket is lost."""
        self._address = port, game_id, session
        self._socket: ClientConnection | None = None
        self._unanswered: tuple[str, asyncio.Future[dict[str, Any]]] | None = None
        self._failures = 0
        self._deadline: asyncio.Timeout | None = None
        self._changed = asyncio.Event()
        self._tasks = [asyncio.create_task(work()) for work in (self._stay_connected, self._ping)]

    async def until(self, holds: Any = bool) -> dict[str, Any]:
        while not (self.state and holds(self.state)):
            self._changed.clear()
            await self._changed.wait()
        return self.state

    async def ask(self, kind: str, **fields: str) -> dict[str, Any]:
        text = json.dumps({"type": kind, "id": str(next(self._ids)), **fields})
        while True:
            self._unanswered = text, asyncio.get_running_loop().create_future()
            await self._transmit(text)
            result = await self._unanswered[1]
            self._unanswered = None
            if result.get("code") not in ("unavailable", "rate_limited"):
                return result
            await asyncio.sleep(1)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with asyncio.timeout(None) as self._deadline:
                    self._expect_answer()
                    self._socket = await open_socket(*self._address)
                    self._deadline.reschedule(None)
                    if self._unanswered:
                        await self._transmit(self._unanswered[0])
                    async for text in self._socket:
                        self._receive(json.loads(text))
            except (OSError, EOFError, WebSocketException):
                pass
            finally:
                is_busy = self._socket is not None and self._socket.close_code == 4429
                if self._socket:
                    self._socket.transport.close()
                self._socket, self.state = None, {}
            first = 8 if is_busy else 0.25
            await asyncio.sleep(min(first * 2**self._failures, 8) * random.uniform(0.5, 1))
            self._failures = min(self._failures + 1, 10)

    def _receive(self, message: dict[str, Any]) -> None:
        self._deadline.reschedule(None)
        self._failures = 0
        if message["type"] == "state":
            self.state = message
            self._changed.set()
        elif message["type"] == "result" and self._unanswered and not self._unanswered[1].done():
            self._unanswered[1].set_result(message)

    async def _ping(self) -> None:
        await asyncio.sleep(random.uniform(0, 4))  # pages were not all opened at one instant
        while True:
            await self._transmit('{"type":"ping"}')
            await asyncio.sleep(4)

    async def _transmit(self, text: str) -> None:
        if self._socket:
            self._expect_answer()
            with suppress(WebSocketException):
                await self._socket.send(text)

    def _expect_answer(self) -> None:
        if self._deadline.when() is None:
            patience = 4 * min(1 + self._failures / 2, 2)
            self._deadline.reschedule(asyncio.get_running_loop().time() + patience)
