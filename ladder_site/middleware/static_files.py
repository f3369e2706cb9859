"""Static files, at addresses that change when any file does, so that browsers keep them for good.

The version is a folder, and not part of each name, so that scripts can import their neighbours.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from django.utils.encoding import filepath_to_uri
from whitenoise.middleware import WhiteNoiseMiddleware

_VERSIONED = re.compile(f"{settings.STATIC_URL}(v-[0-9a-f]+)/(.*)")
_FOR_GOOD = "max-age=31536000, public, immutable"


@cache
def version() -> str:
    found = (each for finder in finders.get_finders() for each in finder.list(None))
    digest = hashlib.sha256()
    for name, path in sorted((name, storage.path(name)) for name, storage in found):
        digest.update(name.encode() + Path(path).read_bytes())
    return f"v-{digest.hexdigest()[:10]}"


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return f"{self.base_url}{version()}/{filepath_to_uri(name)}"  # `urljoin` is slow


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]  # WhiteNoise is untyped
    def __call__(self, request: HttpRequest) -> HttpResponse:
        """Another version's address works too, for a rolling restart, but is not to be kept."""
        asked = _VERSIONED.fullmatch(request.path_info)
        if asked:
            request.path_info = settings.STATIC_URL + asked[2]
        response: HttpResponse = super().__call__(request)
        if asked and asked[1] == version() and response.status_code == 200:
            response["Cache-Control"] = _FOR_GOOD
        return response

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        """Answers with whole files: they are small, and WhiteNoise's streams are synchronous."""
        # GZipMiddleware weakens the ETag that goes out, and WhiteNoise knows only the strong one.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        stream = WhiteNoiseMiddleware.serve(static_file, request)
        response = HttpResponse(stream.getvalue(), status=stream.status_code)
        response.headers = stream.headers
        if stream.file_to_stream:
            stream.file_to_stream.close()
        return response


class StaticCacheMiddleware(BaseMiddleware):  # type: ignore[misc]  # Channels is untyped
    """Repeats Django's answer for a file that never changes. A new visitor asks for a dozen."""

    def __init__(self, inner: Any) -> None:
        super().__init__(inner)
        self._answers: dict[tuple[object, ...], list[dict[str, Any]]] = {}

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["method"] != "GET" or not _VERSIONED.match(scope["path"]):
            await self.inner(scope, receive, send)
            return
        encodings = b",".join(text for name, text in scope["headers"] if name == b"accept-encoding")
        takes_gzip = re.search(rb"\bgzip\b", encodings)
        key = (scope["scheme"], scope["path"], bool(takes_gzip))
        if not (answer := self._answers.get(key)):
            answer = []

            async def record(message: dict[str, Any]) -> None:
                answer.append(message)

            await self.inner(scope, receive, record)
            if answer and (b"Cache-Control", _FOR_GOOD.encode()) in answer[0]["headers"]:
                self._answers[key] = answer
        for message in answer:
            await send(message)
