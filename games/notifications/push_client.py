"""One request to a push service (RFC 8030), with its message encrypted (RFC 8291)."""

import json
import logging
import time
from datetime import timedelta
from http import HTTPStatus

import aiohttp
from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import parse_http_date_safe
from pywebpush import WebPusher
from yarl import URL

from games.notifications import vapid
from games.notifications.endpoints import allowed_origin
from games.notifications.models import Message
from games.notifications.outbox import CLAIM, Answer

logger = logging.getLogger(__name__)

_TIMEOUT = CLAIM / 2


class PushClient:
    """pywebpush only encrypts: its own requests follow redirects, and read any length of answer."""

    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # or a service that hangs would hold them all
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=_TIMEOUT.total_seconds()),
        )
        self._statuses: dict[str, int | None] = {}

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
        except (aiohttp.ClientError, TimeoutError):
            answer = Answer(message, None)
        self._log(origin, answer.status)
        return answer

    async def close(self) -> None:
        await self._session.close()

    def _log(self, origin: str, status: int | None) -> None:
        """Once for a run of the same failure."""
        failed = status is None or (status >= 300 and status not in (404, 410))
        if failed and self._statuses.get(origin, 0) != status:
            logger.warning("The push service at %s answers %s", origin, status or "nothing")
        self._statuses[origin] = status


def _encrypted(message: Message) -> bytes:
    subscription, url = message.subscription, settings.LADDER_PUBLIC_URL + message.path
    text = json.dumps({"title": message.title, "body": message.body, "url": url})
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(pusher.encode(text.encode(), "aes128gcm")["body"])


def _headers(message: Message, origin: str) -> dict[str, str]:
    return {
        "Authorization": vapid.authorization(origin),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(1, int((message.expires_at - timezone.now()).total_seconds()))),
        # A phone that was off gets only a game's latest. The service can read this header.
        "Topic": salted_hmac(message.subscription.auth, message.path).hexdigest()[:32],
        "Urgency": "high" if message.seat_id else "normal",
    }


def _retry_after(header: str) -> timedelta:
    """So many seconds, or a date."""
    if header.isdecimal():
        return timedelta(seconds=int(header[:9]))
    return timedelta(seconds=max(0, (parse_http_date_safe(header) or 0) - time.time()))
