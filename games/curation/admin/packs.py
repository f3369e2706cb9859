"""Listing packs, and taking them down. They are written in the editor."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Count, F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games.curation.admin.per_language import PerLanguageAdmin, PerLanguageList, language_fields
from games.curation.languages import curated_language
from games.puzzles.models import Pack, check_decency
from games.puzzles.packs import ListedPack, shipped_packs, with_entries
from games.wording.text import capitals
from solver.languages import language_called, shipped_languages

_SETTINGS = ("slug", "published", "taken_down")


class PackForm(forms.ModelForm[Pack]):
    replace = forms.BooleanField(label="Replace the shipped pack with this slug", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # So `changed_data` is what this curator changed, and not what another has meanwhile.
        for name in self.fields.keys() & _SETTINGS:
            self.fields[name].show_hidden_initial = True

    def clean_slug(self) -> str:
        slug, language = str(self.cleaned_data["slug"]), self.instance.language
        if slug == self.instance.slug:
            return slug
        check_decency(slug, language_called(language))
        if Pack.objects.filter(slug=slug).exists():
            raise self.instance.unique_error_message(Pack, ["slug"])
        others = (shipped_packs(code) for code in shipped_languages() if code != language)
        if any(pack.slug == slug for packs in others for pack in packs):
            raise forms.ValidationError("A pack in another language has this slug. Choose another.")
        return slug

    def _get_validation_exclusions(self) -> set[str]:
        """The model would judge the slug in the language of the page."""
        return {*super()._get_validation_exclusions(), "slug"}  # type: ignore[misc]  # not in the stubs

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        super().clean()
        shipped = {pack.slug: pack.title for pack in shipped_packs(self.instance.language)}
        slug = fields.get("slug") if "slug" in self.changed_data else None
        if slug in shipped and not fields["replace"]:
            self.add_error(
                "slug", f"“{shipped[slug]}” has this slug. Choose another, or tick Replace."
            )
        elif slug == "new":
            self.add_error("slug", "That is the editor's address. Choose another.")
        return fields


class PackList(PerLanguageList):
    @property
    def shipped(self) -> list[ListedPack]:
        return shipped_packs(self.language)


@admin.register(Pack)
class PackAdmin(PerLanguageAdmin[Pack]):
    form = PackForm
    fields = (
        "title",
        "description",
        "owner",
        "contents",
        "published",
        "taken_down",
        "slug",
        "replace",
    )
    readonly_fields = ("language", "title", "description", "owner", "contents")
    list_display = ("title", "slug", "owner", "puzzle_count", "published", "taken_down")
    list_filter = ("published", "taken_down")
    list_select_related = ("owner",)
    search_fields = ("title", "=slug")

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return PackList

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Pack], search_term: str
    ) -> tuple[QuerySet[Pack], bool]:
        """A slug is found in any language, since a link that is reported does not name one."""
        named = self.get_queryset(request).filter(slug=search_term.strip())
        if search_term and named.exclude(language=curated_language(request)).exists():
            return named, False
        return super().get_search_results(request, queryset, search_term)

    def get_fields(self, request: HttpRequest, obj: Pack | None = None) -> Any:
        return [*language_fields(), *super().get_fields(request, obj)]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return super().get_queryset(request).annotate(count=Count("puzzles")).order_by("-pk")

    def get_readonly_fields(self, request: HttpRequest, obj: Pack | None = None) -> tuple[str, ...]:
        """A player's pack keeps the link that they have handed out."""
        is_players = obj and obj.owner and not obj.owner.is_staff
        return (*self.readonly_fields, "slug") if is_players else self.readonly_fields

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # The editor would otherwise take the language in which this curator plays.
        return redirect(reverse("new_pack", query={"language": curated_language(request)}))

    def save_model(self, request: HttpRequest, obj: Pack, form: Any, change: bool) -> None:
        changes = {name: getattr(obj, name) for name in form.changed_data if name in _SETTINGS}
        if changes.keys() & {"published", "slug"} and obj.owner and obj.owner.is_staff:
            changes["owner"] = None  # it is now the site's, and every curator's to change
        Pack.objects.filter(pk=obj.pk).update(**changes, version=F("version") + 1)

    def get_view_on_site_url(self, obj: Pack | None = None) -> str | None:
        return obj.get_absolute_url() if obj and obj.is_open else None

    @admin.display(description="puzzles")
    def contents(self, pack: Pack) -> str:
        """All of its text, for whoever has to judge it."""
        lines = []
        for entry in with_entries([pack])[0].entries:
            words = " → ".join(map(capitals, entry.words or entry.pair))
            broken = "" if entry.par else "Broken, so players do not see it."
            lines.append(
                " · ".join(filter(None, [entry.title, words, *(entry.clues or ()), broken]))
            )
        puzzles = format_html_join("", "<p>{}</p>", ([line] for line in lines))
        if not pack.is_curated:
            return puzzles
        link = reverse("edit_pack", args=[pack.slug])
        return format_html('{}<p><a href="{}">Open it in the editor</a></p>', puzzles, link)

    @admin.display(description="puzzles", ordering="count")
    def puzzle_count(self, pack: Any) -> int:
        return int(pack.count)
