"""What a browser needs to install the site, and the page that tells a player how."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import conditional_page, require_safe
from django.views.decorators.vary import vary_on_cookie

from games.web.languages import page_language

_PAPER = "#faf6ee"


@require_safe
@never_cache
def install(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/install.html")


@require_safe
@cache_control(public=True, max_age=60 * 60)
@vary_on_cookie  # which may hold a choice of language
def manifest(request: HttpRequest) -> HttpResponse:
    home = reverse("home")
    icons = [
        {
            "src": static(f"site/icons/{prefix}{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose, prefix in (("any", ""), ("maskable", "maskable-"))
        for size in (192, 512)
    ]
    fields = {
        "id": home,
        "name": settings.LADDER_SITE_NAME,
        "short_name": settings.LADDER_SITE_NAME,
        "description": _("Turn one word into another, a letter at a time."),
        "lang": page_language().locale,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
        "shortcuts": [{"name": _("Today's puzzle"), "url": reverse("daily")}],
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
@conditional_page  # browsers look for a newer one after every page
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file: its address never changes, and its scope is the folder that it is in."""
    context = {
        "site_name": settings.LADDER_SITE_NAME,
        "icon": static("site/icons/192.png"),
        "badge": static("site/icons/badge-96.png"),
        "offline_page": render_to_string("pages/offline.html"),
    }
    script = render_to_string("pages/service-worker.js", context)
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
