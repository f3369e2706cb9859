"""The ASGI application."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ladder_site.settings")
django_application = get_asgi_application()

# These load models, so they have to follow Django's set-up.
from ladder_site.background import BackgroundMiddleware
from ladder_site.middleware.content_types import ContentTypeMiddleware
from ladder_site.middleware.origins import SameOriginMiddleware
from ladder_site.middleware.proxies import ProxyMiddleware
from ladder_site.middleware.request_queue import RequestQueueMiddleware
from ladder_site.routing import websocket_urlpatterns

router = ProtocolTypeRouter(
    {
        "http": RequestQueueMiddleware(ContentTypeMiddleware(django_application)),
        "websocket": SameOriginMiddleware(SessionMiddlewareStack(URLRouter(websocket_urlpatterns))),
    }
)
application = BackgroundMiddleware(ProxyMiddleware(router))
