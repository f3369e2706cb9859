from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily import days


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    context = {"puzzle": days.puzzle_of(today), "number": days.number_of(today)}
    return render(request, "daily/daily.html", context)
