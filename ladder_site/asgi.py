"""The ASGI application."""

import os
from typing import Any

from django.core.asgi import get_asgi_application

from ladder_site.middleware.content_types import with_usable_content_type
from ladder_site.middleware.proxies import as_forwarded
from ladder_site.middleware.request_queue import queue_requests

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ladder_site.settings")
_http = queue_requests(get_asgi_application())

# These load models, so they have to follow Django's set-up.
from ladder_site import background  # noqa: E402
from ladder_site.routing import websockets  # noqa: E402


async def application(scope: Any, receive: Any, send: Any) -> None:
    background.start()  # Daphne has no lifespan events
    scope = as_forwarded(scope)
    if scope["type"] == "websocket":
        await websockets(scope, receive, send)
    else:
        await _http(with_usable_content_type(scope), receive, send)
