import re
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Case, F, QuerySet, When
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.http import content_disposition_header

from games.curation import schedule
from games.curation.admin.filters import LadderCountFilter, LengthFilter, WhenFilter
from games.curation.admin.puzzle_form import PuzzleForm
from games.curation.advice import unfairness, warnings_on
from games.curation.export import FORMATS, export
from games.curation.results import FINISHED_COUNT, results_of
from games.curation.views.base import reporting_refusal
from games.curation.views.calendar import CalendarPage
from games.curation.views.fill import FillPage
from games.curation.views.imports import ImportPage, StartersPage
from games.daily.tally import tally
from games.engine.puzzles.difficulty import HARD_FROM, MEDIUM_FROM, Difficulty
from games.puzzles.models import Puzzle
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import site_words, tier_in, tier_name
from solver.words import capitals

_FIGURES = ("par", "fairness", "shortest_ladder", "ladder_count", "difficulty_score")
_BETWEEN_WORDS = re.compile(r"\s+(to|->|→)\s+", re.IGNORECASE)
_EASIEST_FIRST = Case(*(When(difficulty=level, then=n) for n, level in enumerate(Difficulty)))


class PuzzleList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        """Attempts are counted for this page alone. An annotation would count them all."""
        super().get_results(request)
        results = results_of(self.result_list)
        for puzzle in self.result_list:
            puzzle.results = results.get(puzzle.pk)


@admin.register(Puzzle)
class PuzzleAdmin(admin.ModelAdmin[Puzzle]):
    form = PuzzleForm
    list_display = ("words", "title", "day", "par", "fair", "level", "ladders", "ladder", "players")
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
    search_fields = ("start", "target", "title", "solution", "date", "=difficulty", "=par")
    actions = ("swap_days", "unschedule", "export_csv", "export_xlsx")

    def get_urls(self) -> list[URLPattern]:
        views = {
            "calendar": CalendarPage.as_view(model_admin=self),
            "fill": FillPage.as_view(model_admin=self),
            "import": ImportPage.as_view(model_admin=self),
            "starters": StartersPage.as_view(model_admin=self),
        }
        guard = self.admin_site.admin_view
        return [
            *(path(f"{name}/", guard(view), name=f"puzzle_{name}") for name, view in views.items()),
            path("export.<slug:extension>", guard(self.export_view), name="puzzle_export"),
            *super().get_urls(),
        ]

    # The list

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return PuzzleList

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """Today and the coming days, then the reserve, then the past from yesterday back."""
        coming = Case(When(date__gte=timezone.localdate(), then="date"))
        return [coming.asc(nulls_last=True), F("date").desc(nulls_first=True)]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Puzzle], search_term: str
    ) -> tuple[QuerySet[Puzzle], bool]:
        return super().get_search_results(request, queryset, _BETWEEN_WORDS.sub(" ", search_term))

    @admin.display(description="puzzle", ordering="start")
    def words(self, puzzle: Puzzle) -> str:
        return str(puzzle)

    @admin.display(ordering="date")
    def day(self, puzzle: Puzzle) -> str:
        if date := puzzle.date:
            return f"{date:%a} {date.day} {date:%b %Y}"
        return "Broken" if puzzle.fault else "In reserve"

    @admin.display(description="difficulty", ordering=_EASIEST_FIRST)
    def level(self, puzzle: Puzzle) -> str:
        return puzzle.difficulty.capitalize()

    @admin.display(ordering="ladder_count")
    def ladders(self, puzzle: Puzzle) -> int:
        return puzzle.ladder_count

    @admin.display(description="a shortest ladder")
    def ladder(self, puzzle: Puzzle) -> str:
        return " → ".join(puzzle.solution)

    @admin.display(ordering=FINISHED_COUNT)
    def players(self, puzzle: Any) -> str:
        return str(puzzle.results or "")

    @admin.action(description="Swap the days of two puzzles", permissions=["change"])
    def swap_days(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> None:
        if chosen.count() != 2:
            messages.error(request, "Select exactly two puzzles to swap.")
            return
        one, other = chosen
        with reporting_refusal(request):
            schedule.swap_days(one, other)
            messages.success(request, f"{one} and {other} have swapped days.")

    @admin.action(description="Move to the reserve", permissions=["change"])
    def unschedule(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> None:
        with reporting_refusal(request):
            schedule.unschedule(list(chosen))
            messages.success(request, "The selected puzzles now wait in reserve.")

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> HttpResponse:
        return _download(chosen, "csv")

    @admin.action(description="Export as xlsx", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, chosen: QuerySet[Puzzle]) -> HttpResponse:
        return _download(chosen, "xlsx")

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        """Every puzzle that the list shows under the same query string."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        try:
            listed = self.get_changelist_instance(request).get_queryset(request)
        except IncorrectLookupParameters:
            raise BadRequest("The list has no such filter.") from None
        return _download(listed, extension)

    # One puzzle

    def get_fieldsets(self, request: HttpRequest, obj: Puzzle | None = None) -> Any:
        if obj and schedule.is_settled(obj):
            why = "This day is past or has been played, so only its title can change."
            return [
                (None, {"fields": ("start", "target", "date", "title"), "description": why}),
                ("Figures", {"fields": (*_FIGURES, "how_players_did")}),
            ]
        editable = ["start", "target", "date", "title"]
        if self.has_change_permission(request, obj):
            editable.insert(3, "replace")
        if obj is None:
            return [(None, {"fields": editable})]
        figures = ("fault", *_FIGURES) if obj.fault else _FIGURES
        return [(None, {"fields": editable}), ("Figures", {"fields": figures})]

    def get_readonly_fields(self, request: HttpRequest, obj: Puzzle | None = None) -> list[str]:
        settled = ["start", "target", "date"] if obj and schedule.is_settled(obj) else []
        return [*settled, *_FIGURES, "fault", "how_players_did"]

    def has_delete_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (
            obj and schedule.is_settled(obj)
        )

    @admin.display(description="fair")
    def fairness(self, puzzle: Puzzle) -> str:
        return "Yes: everyday words reach par." if puzzle.fair else f"No: {unfairness(puzzle)}."

    @admin.display(description="a shortest ladder")
    def shortest_ladder(self, puzzle: Puzzle) -> str:
        words = site_words()
        rungs = [(capitals(word), tier_name(tier_in(words, word))) for word in puzzle.solution]
        return render_to_string("curation/ladder.html", {"rungs": rungs})

    @admin.display(description="difficulty")
    def difficulty_score(self, puzzle: Puzzle) -> str:
        context = {
            "score": puzzle.solved().difficulty_score,
            "medium": MEDIUM_FROM,
            "hard": HARD_FROM,
        }
        return render_to_string("curation/difficulty_score.html", context)

    @admin.display
    def how_players_did(self, puzzle: Puzzle) -> str:
        bars = tally(puzzle)
        context = {"bars": bars, "total": sum(bar.players for bar in bars)}
        return render_to_string("curation/results.html", context)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)
        # The slow part of a first search, done before the transaction that games wait for.
        site_words().graph(len(request.POST.get("start", "").strip()[:MAX_WORD_LENGTH]))
        with schedule.exclusively():
            return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Puzzle, form: Any, change: bool) -> None:
        if form.displaced:
            schedule.unschedule([form.displaced])
            messages.info(request, f"{form.displaced} has made way, and waits in reserve.")
        obj.picked = obj.picked and not form.has_changed()
        obj.save()
        alike = Puzzle.objects.filter(start__in=obj.pair, target__in=obj.pair).exclude(date=None)
        for warning in warnings_on(obj, alike.values_list("date", flat=True)):
            messages.warning(request, warning)
        messages.info(request, f"Par {obj.par}, {obj.difficulty}: {self.ladder(obj)}")


def _download(puzzles: QuerySet[Puzzle], extension: str) -> HttpResponse:
    if extension not in FORMATS:
        raise Http404
    name = f"puzzles-{timezone.localdate()}.{extension}"
    return HttpResponse(
        export(puzzles, extension),
        content_type=FORMATS[extension].content_type,
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
