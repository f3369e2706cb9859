from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from games.curation.admin.per_language import WordAdmin
from games.curation.languages import curated_language, url_in
from games.curation.models import Suggestion
from games.curation.views.base import curator_id
from games.curation.views.words import MOST_WORDS, words_url
from games.words.description import WordList


class StatusFilter(admin.SimpleListFilter):
    """Shows the open suggestions unless asked for others."""

    title = parameter_name = "status"

    def value(self) -> str:
        return super().value() or Suggestion.Status.OPEN

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return Suggestion.Status.choices

    def choices(self, changelist: Any) -> Iterator[Any]:
        _everything, *statuses = super().choices(changelist)
        return iter(statuses)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(status=self.value())


@admin.register(Suggestion)
class SuggestionAdmin(WordAdmin[Suggestion]):
    list_display = ("suggested_word", "count", "add_as", "meaning", "suggested_at")
    list_display_links = None
    list_filter = (StatusFilter,)
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    ordering = ("-count", "word")
    fields = readonly_fields = ("word", "status", "count", "suggested_at")
    actions = ("add_everyday", "add_rare", "dismiss")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Suggestion | None = None) -> bool:
        return False

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        messages.error(request, "A deleted suggestion would only come back. Dismiss it instead.")
        return redirect(
            url_in(self.language_of_page(request), "admin:curation_suggestion_changelist")
        )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Words that players have suggested"})

    @admin.display(description="word", ordering="word")
    def suggested_word(self, suggestion: Suggestion) -> str:
        return str(suggestion)

    @admin.display
    def add_as(self, suggestion: Suggestion) -> str:
        language, words = suggestion.language, [suggestion.word]
        links = (words_url(language, words, tier) for tier in ("everyday", "rare"))
        return format_html('<a href="{}">Everyday</a> · <a href="{}">Rare</a>', *links)

    @admin.display
    def meaning(self, suggestion: Suggestion) -> str:
        link = WordList(suggestion.language).wiktionary_link(suggestion.word)
        return format_html('<a href="{}" rel="noreferrer">Wiktionary</a>', link)

    @admin.action(description="Add as everyday words", permissions=["change"])
    def add_everyday(self, request: HttpRequest, chosen: QuerySet[Suggestion]) -> HttpResponse:
        return _preview(request, chosen, "everyday")

    @admin.action(description="Add as rare words", permissions=["change"])
    def add_rare(self, request: HttpRequest, chosen: QuerySet[Suggestion]) -> HttpResponse:
        return _preview(request, chosen, "rare")

    @admin.action(description="Dismiss", permissions=["change"])
    @transaction.atomic
    def dismiss(self, request: HttpRequest, chosen: QuerySet[Suggestion]) -> None:
        waiting = chosen.filter(status=Suggestion.Status.OPEN)
        dismissed = list(waiting.select_for_update())
        if not dismissed:
            messages.info(request, "Those have been answered already.")
            return
        waiting.update(status=Suggestion.Status.DISMISSED)
        LogEntry.objects.log_actions(curator_id(request), dismissed, CHANGE, "Dismissed.")
        messages.success(request, f"Dismissed {len(dismissed):,}.")


def _preview(request: HttpRequest, chosen: QuerySet[Suggestion], tier: str) -> HttpResponse:
    # One too many is enough for that page to name its limit.
    words = chosen.values_list("word", flat=True)[: MOST_WORDS + 1]
    return redirect(words_url(curated_language(request), words, tier))
