"""One puzzle's page, and the addresses of the pages around the list."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import DELETION, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from games.curation import history, schedule
from games.curation.admin.per_language import language_fields
from games.curation.admin.puzzle_form import PuzzleForm
from games.curation.admin.puzzle_list import PuzzleListAdmin
from games.curation.advice import pairs_to_try, unfairness, warnings_on_stored
from games.curation.languages import url_in
from games.curation.sheets.dates import spelled
from games.curation.views.base import curator_id, report_warnings, reporting_refusal
from games.curation.views.calendar import CalendarPage
from games.curation.views.fill import FillPage
from games.curation.views.history import HistoryPage
from games.curation.views.imports import ImportPage, StartersPage
from games.curation.views.theme import ThemePage
from games.curation.views.trial import TrialPage
from games.daily.tally import tally
from games.engine.puzzles.difficulty import HARD_FROM, MEDIUM_FROM
from games.puzzles.models import Puzzle
from games.wording.text import capitals
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import site_words, tier_in, tier_name

_FIGURES = ("par", "fairness", "shortest_ladder", "ladder_count", "difficulty_score")


@admin.register(Puzzle)
class PuzzleAdmin(PuzzleListAdmin):
    form = PuzzleForm

    def get_urls(self) -> list[URLPattern]:
        views = {
            "calendar": CalendarPage.as_view(model_admin=self),
            "fill": FillPage.as_view(model_admin=self),
            "log": HistoryPage.as_view(model_admin=self),
            "import": ImportPage.as_view(model_admin=self),
            "starters": StartersPage.as_view(model_admin=self),
            "theme": ThemePage.as_view(model_admin=self),
        }
        trial = TrialPage.as_view(model_admin=self)
        guard = self.admin_site.admin_view
        return [
            *(path(f"{name}/", guard(view), name=f"puzzle_{name}") for name, view in views.items()),
            path("test/<start>/<target>/", guard(trial), name="puzzle_test"),
            path("export.<slug:extension>", guard(self.export_view), name="puzzle_export"),
            *super().get_urls(),
        ]

    @admin.display(description="Fault")
    def why_broken(self, puzzle: Puzzle) -> str:
        return puzzle.fault_message

    def get_fieldsets(self, request: HttpRequest, obj: Puzzle | None = None) -> Any:
        fields = [*language_fields(), "start", "target", "date", "title"]
        if obj and schedule.is_settled(obj):
            why = "This day is past or has been played, so only its title can change."
            return [
                (None, {"fields": fields, "description": why}),
                ("Figures", {"fields": (*_FIGURES, "how_players_did")}),
            ]
        if self.has_change_permission(request, obj):
            fields += ["replace", "repeat"]
        if obj is None:
            return [(None, {"fields": fields})]
        figures = ("why_broken",) if obj.fault else _FIGURES
        return [(None, {"fields": fields}), ("Figures", {"fields": figures})]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)  # a class of this request's own
        form.may_change_others = self.has_change_permission(request)
        form.language = self.language_of_page(request)
        return form

    def get_readonly_fields(self, request: HttpRequest, obj: Puzzle | None = None) -> list[str]:
        settled = ["start", "target", "date"] if obj and schedule.is_settled(obj) else []
        return ["language", *settled, *_FIGURES, "why_broken", "how_players_did"]

    def has_delete_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (
            obj and schedule.is_settled(obj)
        )

    def delete_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        """Says why a puzzle must stay, where Django would blame the curator's permissions."""
        if not self.has_delete_permission(request):
            raise PermissionDenied
        with reporting_refusal(request), schedule.exclusively():
            if puzzle := self.get_object(request, object_id):
                schedule.check_unsettled([puzzle], "Nothing was deleted.")
            return super().delete_view(request, object_id, *args, **kwargs)
        return redirect("admin:puzzles_puzzle_change", object_id)

    @admin.display(description="fair")
    def fairness(self, puzzle: Puzzle) -> str:
        everyday = site_words(puzzle.language).everyday
        if puzzle.fair and all(word in everyday for word in puzzle.solution):
            return "Yes: everyday words reach par."
        if puzzle.fair:
            return "It was when it was saved, but a word on its ladder is no longer everyday."
        return f"No: {unfairness(puzzle)}. {pairs_to_try(*puzzle.pair, puzzle.language)}"

    @admin.display(description="a shortest ladder")
    def shortest_ladder(self, puzzle: Puzzle) -> str:
        words = site_words(puzzle.language)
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
        bars = tally(puzzle).bars
        context = {"bars": bars, "total": sum(bar.players for bar in bars)}
        return render_to_string("curation/results.html", context)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> Any:
        return super().add_view(request, form_url, {"is_per_language": True})

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)
        # The slow part of a first search, done before the transaction that games wait for.
        words = site_words(self.language_of_page(request))
        words.graph(len(words.fold(request.POST.get("start", ""))[:MAX_WORD_LENGTH]))
        with schedule.exclusively():
            return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Puzzle, form: Any, change: bool) -> None:
        if form.displaced:
            moved = schedule.unschedule([form.displaced])
            history.record(curator_id(request), f"Replaced by {obj}", moved)
            messages.info(request, f"{form.displaced} has made way, and waits in reserve.")
        obj.picked = obj.picked and not form.has_changed()
        obj.save()
        vars(obj)["reused"] = form.reused  # the two hooks below are not given the form
        if obj.fault:
            messages.warning(request, f"{obj} is broken. {obj.fault_message}")
            return
        report_warnings(request, warnings_on_stored(obj))
        if change and obj.title == form.change.old_title != "" and obj.pair != form.change.old_pair:
            messages.warning(request, f"{obj} keeps the old pair's title, “{obj.title}”.")
        if not obj.fair and (advice := pairs_to_try(*obj.pair, obj.language)):
            messages.info(request, advice)
        messages.info(request, f"Par {obj.par}, {obj.difficulty}: {self.ladder(obj)}")

    def construct_change_message(
        self, request: HttpRequest, form: Any, *args: Any, **kwargs: Any
    ) -> Any:
        """With the days, words and title, where Django would name only the fields."""
        return form.change.description or "Nothing was changed."

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for puzzle in queryset:
            note = f"Deleted from {spelled(puzzle.date)}." if puzzle.date else "Deleted."
            LogEntry.objects.log_actions(curator_id(request), [puzzle], DELETION, note)

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        if obj.reused:
            return history.record(curator_id(request), "Added again", [obj.reused])
        return super().log_addition(request, obj, message)

    def response_add(self, request: HttpRequest, obj: Any, *args: Any, **kwargs: Any) -> Any:
        if not obj.reused:
            return super().response_add(request, obj, *args, **kwargs)
        saved = f"{obj} is saved. It was there already, so no copy was made."
        messages.success(request, f"{saved} {obj.reused.description}")
        if "_addanother" in request.POST:
            return redirect(url_in(obj.language, "admin:puzzles_puzzle_add"))
        if "_continue" in request.POST:
            return redirect("admin:puzzles_puzzle_change", obj.pk)
        return self.response_post_save_add(request, obj)
