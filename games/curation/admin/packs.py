from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.curation.admin.puzzle_form import WORD_BOX
from games.curation.advice import pairs_to_try, unfairness
from games.engine.puzzles.solved import puzzle_or_fault
from games.engine.refusals import Refusal
from games.puzzles.models import Pack, PackPuzzle, Puzzle
from games.puzzles.packs import ListedPack, shipped_packs
from games.puzzles.pictures import PICTURE_NAMES
from games.wording.refusals import message_of
from games.words.wordlist import site_words
from solver.words import normalize

_WORD_BOX = forms.TextInput(WORD_BOX.attrs | {"size": 8})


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
            if isinstance(fault := puzzle_or_fault(pair, site_words(family=True)), Refusal):
                raise forms.ValidationError(f"{message_of(fault)} {pairs_to_try(*pair)}")
        return fields


class PackForm(forms.ModelForm[Pack]):
    picture = forms.ChoiceField(choices=PICTURE_NAMES, required=False)
    replace = forms.BooleanField(label="Replace the shipped pack with this slug", required=False)

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        super().clean()
        shipped = {pack.slug: pack.title for pack in shipped_packs()}
        if "slug" in self.changed_data and fields.get("slug") in shipped and not fields["replace"]:
            title = shipped[fields["slug"]]
            self.add_error("slug", f"“{title}” has this slug. Choose another, or tick Replace.")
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
        if isinstance(solved := puzzle_or_fault(entry.pair, site_words(family=True)), Refusal):
            return f"Broken, so players do not see it. {message_of(solved)}"
        level = solved.difficulty if solved.fair else "unfair"
        figures = f"Par {solved.par}, {level}: {' → '.join(solved.solution)}"
        link = reverse("admin:puzzle_test", args=entry.pair, query={"title": entry.title})
        return format_html('{}. <a href="{}">Test-play</a>', figures, link)


@admin.register(Pack)
class PackAdmin(admin.ModelAdmin[Pack]):
    form = PackForm
    fields = ("title", "slug", "replace", "description", "picture", "published")
    inlines = (PackPuzzleInline,)
    list_display = ("title", "slug", "puzzle_count", "published")
    prepopulated_fields = {"slug": ("title",)}

    @property
    def shipped(self) -> list[ListedPack]:
        return shipped_packs()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return super().get_queryset(request).annotate(count=Count("puzzles")).order_by("-pk")

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        for entry in formset.save():
            solved = puzzle_or_fault(entry.pair, site_words(family=True))
            if not isinstance(solved, Refusal) and not solved.fair:
                why = unfairness(Puzzle.of(solved))
                messages.warning(request, f"{entry} is unfair: {why}. {pairs_to_try(*entry.pair)}")

    def get_view_on_site_url(self, obj: Pack | None = None) -> str | None:
        is_shown = obj and obj.published and obj.puzzles.exists()
        return reverse("pack", args=[obj.slug]) if obj and is_shown else None

    @admin.display(description="puzzles", ordering="count")
    def puzzle_count(self, pack: Any) -> int:
        return int(pack.count)
