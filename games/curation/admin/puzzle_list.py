"""The list of puzzles: its columns, actions and exports."""

from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.actions import delete_selected
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Case, F, QuerySet, When
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.dateparse import parse_date
from django.utils.http import content_disposition_header

from games.curation import history, schedule
from games.curation.admin.filters import LadderCountFilter, LengthFilter, WhenFilter
from games.curation.admin.per_language import PerLanguageAdmin, PerLanguageList
from games.curation.admin.puzzle_search import matching
from games.curation.advice import warnings_on_stored
from games.curation.export import FORMATS, export
from games.curation.languages import curated_language, url_in
from games.curation.results import FINISHED_COUNT, results_of
from games.curation.views.base import curator_id, report_warnings, reporting_refusal
from games.engine.puzzles.difficulty import Difficulty
from games.puzzles.models import Puzzle
from games.puzzles.starters import starter_titles
from solver.languages import ENGLISH

_EASIEST_FIRST = Case(*(When(difficulty=level, then=n) for n, level in enumerate(Difficulty)))


class PuzzleList(PerLanguageList):
    def get_queryset(self, request: HttpRequest, *args: Any, **kwargs: Any) -> QuerySet[Puzzle]:
        """A broken puzzle's figures no longer hold, so no filter on them finds it."""
        puzzles = super().get_queryset(request, *args, **kwargs)
        filtered = {name.partition("__")[0] for name in self.params}
        by_figures = filtered & {"par", "fair", "difficulty", "ladders"}
        return puzzles.filter(fault="") if by_figures else puzzles

    @property
    def has_starters(self) -> bool:
        return bool(starter_titles(self.language))

    def get_results(self, request: HttpRequest) -> None:
        """Attempts are counted for this page alone. An annotation would count them all."""
        super().get_results(request)
        results = results_of(self.result_list)
        for puzzle in self.result_list:
            puzzle.results = results.get(puzzle.pk)


class PuzzleListAdmin(PerLanguageAdmin[Puzzle]):
    list_display = (
        "words",
        "title",
        "day",
        "steps",
        "is_fair",
        "level",
        "ladders",
        "ladder",
        "players",
    )
    list_filter = (
        WhenFilter,
        "difficulty",
        "fair",
        "par",
        LengthFilter,
        LadderCountFilter,
        "picked",
    )
    list_per_page = 50
    search_fields = ("title",)  # shows the box; `matching` does the search
    actions = ("swap_days", "unschedule", "export_csv", "export_xlsx", "delete_selected")

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return PuzzleList

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """Today and the coming days, then the reserve, then the past from yesterday back."""
        coming = Case(When(date__gte=timezone.localdate(), then="date"))
        return [coming.asc(nulls_last=True), F("date").desc(nulls_first=True)]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Puzzle], search_term: str
    ) -> tuple[QuerySet[Puzzle], bool]:
        return queryset.filter(matching(search_term, curated_language(request))), False

    @admin.display(description="puzzle", ordering="start")
    def words(self, puzzle: Puzzle) -> str:
        return str(puzzle)

    @admin.display(ordering="date")
    def day(self, puzzle: Puzzle) -> str:
        if date := puzzle.date:
            return f"{date:%a} {date.day} {date:%b %Y}"
        return "Broken" if puzzle.fault else "In reserve"

    @admin.display(description="par", ordering="par")
    def steps(self, puzzle: Puzzle) -> int | None:
        return None if puzzle.fault else puzzle.par

    @admin.display(description="fair", ordering="fair", boolean=True)
    def is_fair(self, puzzle: Puzzle) -> bool | None:
        return None if puzzle.fault else puzzle.fair

    @admin.display(description="difficulty", ordering=_EASIEST_FIRST)
    def level(self, puzzle: Puzzle) -> str | None:
        return None if puzzle.fault else puzzle.difficulty.capitalize()

    @admin.display(ordering="ladder_count")
    def ladders(self, puzzle: Puzzle) -> int | None:
        return None if puzzle.fault else puzzle.ladder_count

    @admin.display(description="a shortest ladder")
    def ladder(self, puzzle: Puzzle) -> str:
        return puzzle.fault_message or " → ".join(puzzle.solution)

    @admin.display(ordering=FINISHED_COUNT)
    def players(self, puzzle: Any) -> str:
        return str(puzzle.results or "")

    @admin.action(description="Swap the days of two puzzles", permissions=["change"])
    def swap_days(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> None:
        if chosen.count() != 2:
            messages.error(request, "Select exactly two puzzles to swap.")
            return
        one, other = chosen
        for puzzle in (one, other):
            with suppress(KeyError, ValueError):
                puzzle.date = parse_date(request.POST[f"day-{puzzle.pk}"])
        with reporting_refusal(request):
            changes = schedule.swap_days(one, other)
            history.record(curator_id(request), "Swap", changes)
            messages.success(request, f"{one} and {other} have swapped days.")
            for change in changes:
                if change.old_date is None:
                    report_warnings(request, warnings_on_stored(change.puzzle))

    @admin.action(description="Move to the reserve", permissions=["change"])
    def unschedule(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> None:
        with reporting_refusal(request):
            history.record(curator_id(request), "List", schedule.unschedule(chosen))
            messages.success(request, "The selected puzzles now wait in reserve.")

    @admin.action(description="Delete selected puzzles", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> Any:
        with reporting_refusal(request), schedule.exclusively():
            schedule.check_unsettled(chosen, "Nothing was deleted.")
            return delete_selected(self, request, chosen)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> HttpResponse:
        return _download(request, chosen, "csv")

    @admin.action(description="Export as xlsx", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> HttpResponse:
        return _download(request, chosen, "xlsx")

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        """Every puzzle that the list shows under the same query string."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        try:
            listed = self.get_changelist_instance(request).get_queryset(request)
        except IncorrectLookupParameters:
            raise BadRequest("The list has no such filter.") from None
        return _download(request, listed, extension)


def _download(request: HttpRequest, puzzles: QuerySet[Puzzle], extension: str) -> HttpResponse:
    if extension not in FORMATS:
        raise Http404
    language = curated_language(request)
    stem = "puzzles" if language == ENGLISH else f"puzzles-{language}"
    name = f"{stem}-{timezone.localdate()}.{extension}"
    with reporting_refusal(request):
        return HttpResponse(
            export(puzzles, language, extension),
            content_type=FORMATS[extension].content_type,
            headers={"Content-Disposition": content_disposition_header(True, name)},
        )
    return redirect(url_in(language, "admin:puzzles_puzzle_changelist"))
