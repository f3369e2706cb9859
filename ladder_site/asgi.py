"""The ASGI application."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ladder_site.settings")
django.setup(set_prefix=False)

# These load models, so they have to follow Django's set-up.
from ladder_site.background import BackgroundMiddleware
from ladder_site.middleware.content_types import ContentTypeMiddleware
from ladder_site.middleware.origins import SameOriginMiddleware
from ladder_site.middleware.proxies import ProxyMiddleware
from ladder_site.middleware.static_files import StaticCacheMiddleware
from ladder_site.request_queue import QueueingHandler
from ladder_site.routing import websocket_urlpatterns

router = ProtocolTypeRouter(
    {
        "http": StaticCacheMiddleware(ContentTypeMiddleware(QueueingHandler())),
        "websocket": SameOriginMiddleware(SessionMiddlewareStack(URLRouter(websocket_urlpatterns))),
    }
)
application = BackgroundMiddleware(ProxyMiddleware(router))
