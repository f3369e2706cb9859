from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from games.curation.advice import pairs_to_try, unfairness
from games.engine.puzzles.solved import puzzle_or_fault
from games.puzzles.models import Pack, PackPuzzle, Puzzle
from games.puzzles.packs import ListedPack, shipped_packs
from games.words.wordlist import site_words
from solver.words import normalize

_WORD_BOX = forms.TextInput({"class": "word", "size": 8, "autocapitalize": "none"})


class PackPuzzleForm(forms.ModelForm[PackPuzzle]):
    class Meta:
        model = PackPuzzle
        fields = ("place", "start", "target", "title")
        widgets = {"start": _WORD_BOX, "target": _WORD_BOX}

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        super().clean()
        if "start" in fields and "target" in fields:
            fields["start"], fields["target"] = pair = (
                normalize(fields["start"]),
                normalize(fields["target"]),
            )
            if isinstance(fault := puzzle_or_fault(pair, site_words()), str):
                raise forms.ValidationError(f"{fault} {pairs_to_try(*pair)}")
        return fields


class PackPuzzleInline(admin.TabularInline[PackPuzzle, Pack]):
    model = PackPuzzle
    form = PackPuzzleForm
    readonly_fields = ("figures",)
    verbose_name = "puzzle"

    @admin.display
    def figures(self, entry: PackPuzzle) -> str:
        if not entry.pk:
            return ""
        if isinstance(solved := puzzle_or_fault(entry.pair, site_words()), str):
            return f"Broken, so players do not see it. {solved}"
        figures = f"Par {solved.par}, {solved.difficulty}: {' → '.join(solved.solution)}"
        if solved.fair:
            return figures
        return f"{figures}. Unfair: {unfairness(Puzzle.of(solved))}. {pairs_to_try(*entry.pair)}"


@admin.register(Pack)
class PackAdmin(admin.ModelAdmin[Pack]):
    inlines = (PackPuzzleInline,)
    list_display = ("title", "slug", "puzzle_count", "published")
    prepopulated_fields = {"slug": ("title",)}

    @property
    def shipped(self) -> list[ListedPack]:
        return shipped_packs()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return super().get_queryset(request).annotate(count=Count("puzzles")).order_by("-pk")

    def get_view_on_site_url(self, obj: Pack | None = None) -> str | None:
        is_shown = obj and obj.published and obj.puzzles.exists()
        return reverse("pack", args=[obj.slug]) if obj and is_shown else None

    @admin.display(description="puzzles", ordering="count")
    def puzzle_count(self, pack: Any) -> int:
        return int(pack.count)
