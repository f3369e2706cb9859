import datetime as dt

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone

from games.curation.months import days_of
from games.curation.proposals import USUAL_DAYS, gaps
from games.curation.schedule import today_is_played
from games.curation.views.base import AdminPage
from games.puzzles.models import Puzzle


class CalendarPage(AdminPage):
    permission_required = "puzzles.view_puzzle"
    title = "Calendar"
    template_name = "curation/calendar.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        asked = request.GET.get("month") or f"{timezone.localdate():%Y-%m}"
        try:
            month = dt.date.fromisoformat(f"{asked}-01")
            previous, following = month - dt.timedelta(days=1), month + dt.timedelta(days=31)
        except (ValueError, OverflowError):
            raise Http404("Write the month like 2027-03.") from None
        return self.show(
            month=month,
            previous=previous,
            following=following,
            days=days_of(month, self.language),
            today_is_played=today_is_played(self.language),
            horizon=USUAL_DAYS,
            gaps=gaps(USUAL_DAYS, self.language),
            broken=Puzzle.objects.in_language(self.language).exclude(fault="").count(),
        )
