"""Lists that show one language at a time, and forms that lead back to them."""

from typing import Any, TypeVar
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse

from games.curation.languages import KEPT_FILTERS, curated_language
from games.words.languages import language_query, word_languages
from games.words.wordlist import fold

Row = TypeVar("Row", bound=Model)


def language_fields() -> list[str]:
    """A form names its language only where the site has a choice."""
    return ["language"] if len(word_languages()) > 1 else []


class PerLanguageList(ChangeList):
    def get_filters_params(self, params: Any = None) -> dict[str, Any]:
        """The language is no filter, so clearing the filters keeps it."""
        filters = super().get_filters_params(params)
        filters.pop("language", None)
        return filters

    def get_queryset(self, request: HttpRequest, *args: Any, **kwargs: Any) -> QuerySet[Any]:
        self.language = curated_language(request)
        self.root_queryset = self.model_admin.get_queryset(request).filter(language=self.language)
        return super().get_queryset(request, *args, **kwargs)


class PerLanguageAdmin(admin.ModelAdmin[Row]):
    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return PerLanguageList

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"is_per_language": True, **(extra_context or {})})

    def language_of_page(self, request: HttpRequest) -> str:
        """A stored row has its own, whatever the address says."""
        object_id = request.resolver_match and request.resolver_match.kwargs.get("object_id")
        row: Any = object_id and self.get_object(request, object_id)
        return str(row.language) if row else curated_language(request)

    def get_preserved_filters(self, request: HttpRequest) -> str:
        """A form that was not opened from its list leads to its own language's all the same."""
        if filters := super().get_preserved_filters(request):
            return filters
        query = language_query(self.language_of_page(request))
        return urlencode({KEPT_FILTERS: urlencode(query)}) if query else ""


class WordAdmin(PerLanguageAdmin[Row]):
    """For rows that are each about one word."""

    search_fields = ("word",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        folded = fold(search_term, curated_language(request))
        return super().get_search_results(request, queryset, folded)
