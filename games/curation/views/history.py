from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from games.curation.history import curators_entries
from games.curation.views.base import AdminPage

_ENTRIES_A_PAGE = 100


class HistoryPage(AdminPage):
    """Everybody's changes. The admin's front page lists only one's own."""

    permission_required = "puzzles.view_puzzle"
    title = "History"
    template_name = "curation/history.html"
    is_per_language = False

    def get(self, request: HttpRequest) -> HttpResponse:
        entries, batches_only = curators_entries(), "batches" in request.GET
        pages = Paginator(
            entries.filter(object_id=None) if batches_only else entries, _ENTRIES_A_PAGE
        )
        return self.show(page=pages.get_page(request.GET.get("page")), batches_only=batches_only)
