"""What the site keeps about its players. A change to what is stored has to change this page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.accounts.cleanup import IDLE_AFTER


@require_safe
@never_cache
def privacy(request: HttpRequest) -> HttpResponse:
    context = {"idle_days": IDLE_AFTER.days, "sends_mail": bool(settings.EMAIL_HOST)}
    context["makes_backups"] = settings.LADDER_BACKUPS
    return render(request, "accounts/privacy.html", context)
