"""One request to a push service (RFC 8030), with its message encrypted (RFC 8291)."""

import json
import logging
import time
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus

import aiohttp
from django.conf import settings
from django.utils import timezone, translation
from django.utils.http import parse_http_date_safe
from pywebpush import WebPusher
from yarl import URL

from games.notifications import vapid, wording
from games.notifications.endpoints import allowed_origin
from games.notifications.models import Message
from games.notifications.news import Event
from games.notifications.outbox import CLAIM, GONE, Answer

logger = logging.getLogger(__name__)

_TIMEOUT = CLAIM / 2
_REASON_BYTES = 300
_REASON_HEADER = "X-WNS-Error-Description"  # Microsoft's. The others give theirs in the body.


class PushClient:
    """pywebpush only encrypts: its own requests follow redirects, and read any length of answer."""

    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # or a service that hangs would hold them all
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=_TIMEOUT.total_seconds()),
        )
        self._failures: dict[str, str] = {}

    async def post(self, message: Message) -> Answer:
        endpoint = message.subscription.endpoint
        if not (origin := allowed_origin(endpoint)):  # the site no longer allows it
            return Answer(message, HTTPStatus.FORBIDDEN)
        try:
            async with self._session.post(
                URL(endpoint, encoded=True),
                data=_encrypted(message),
                headers=_headers(message, origin),
                allow_redirects=False,
            ) as response:
                wait = _retry_after(response.headers.get("Retry-After", ""))
                answer = Answer(message, response.status, wait)
                failure = await _failure(response, endpoint)
        except (aiohttp.ClientError, TimeoutError) as error:
            answer, failure = Answer(message, None), f"nothing ({type(error).__name__})"
        if failure and failure != self._failures.get(origin):  # once for a run of the same
            logger.warning("The push service at %s answers %s", origin, failure)
        self._failures[origin] = failure
        return answer

    async def close(self) -> None:
        await self._session.close()


async def _failure(response: aiohttp.ClientResponse, endpoint: str) -> str:
    """The status and the service's own reason, for the log. Empty if there is nothing to log."""
    if response.status < 300 or response.status in GONE:
        return ""
    reason = response.headers.get(_REASON_HEADER, "")
    with suppress(aiohttp.ClientError, TimeoutError):  # the status stands without it
        body = await response.content.read(_REASON_BYTES + len(endpoint))
        reason = reason or body.decode(errors="replace")
    # Whoever has an endpoint can take its subscription over.
    for secret in filter(None, (URL(endpoint).raw_name, URL(endpoint).raw_query_string)):
        reason = reason.replace(secret, "…")
    return f"{response.status}: {reason.strip()[:_REASON_BYTES]!r}"


def _encrypted(message: Message) -> bytes:
    subscription, url = message.subscription, settings.LADDER_PUBLIC_URL + message.path
    with translation.override(subscription.locale or None):
        title, body = wording.text_of(Event(message.event), message.values)
    text = json.dumps({"title": title, "body": body, "url": url})
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(pusher.encode(text.encode(), "aes128gcm")["body"])


def _headers(message: Message, origin: str) -> dict[str, str]:
    """No `Topic`: Google rations messages that have one, and keeps only four for a phone."""
    return {
        "Authorization": vapid.authorization(origin),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(1, int((message.expires_at - timezone.now()).total_seconds()))),
        "Urgency": "high" if message.seat_id else "normal",
    }


def _retry_after(header: str) -> timedelta:
    """So many seconds, or a date."""
    if header.isdecimal():
        return timedelta(seconds=int(header[:9]))
    return timedelta(seconds=max(0, (parse_http_date_safe(header) or 0) - time.time()))
