from typing import Any

from django.contrib import admin, messages
from django.forms import ModelForm
from django.http import HttpRequest
from django.utils import timezone

from games.puzzles.models import Puzzle
from solver.words import capitals

_FIGURES = ("par", "everyday_par", "fair", "shortest_ladder")


@admin.register(Puzzle)
class PuzzleAdmin(admin.ModelAdmin[Puzzle]):
    list_display = ("__str__", "title", "date", "par", "fair")
    list_filter = ("fair", "par")
    search_fields = ("start", "target", "title")
    date_hierarchy = "date"
    ordering = ("-date", "-pk")

    @admin.display(description="a shortest ladder")
    def shortest_ladder(self, puzzle: Puzzle) -> str:
        return " → ".join(map(capitals, puzzle.solution))

    def get_readonly_fields(
        self, request: HttpRequest, obj: Puzzle | None = None
    ) -> tuple[str, ...]:
        if obj is None:
            return ()
        return ("start", "target", "date", *_FIGURES) if _is_past(obj) else _FIGURES

    def has_delete_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and _is_past(obj))

    def save_model(
        self, request: HttpRequest, obj: Puzzle, form: ModelForm[Any], change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        if not obj.fair:
            messages.warning(request, f"{obj} is unfair: par needs a word that is not everyday.")


def _is_past(puzzle: Puzzle) -> bool:
    return puzzle.date is not None and puzzle.date < timezone.localdate()
