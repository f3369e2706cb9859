from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html

from games.curation.admin.per_language import WordAdmin
from games.curation.languages import curated_language, url_in
from games.curation.views.words import WordsPage, words_url
from games.words.models import WordEdit
from games.words.wordlist import base_words, tier_in, tier_name
from solver.words import Tier


@admin.register(WordEdit)
class WordEditAdmin(WordAdmin[WordEdit]):
    """A record to browse. Edits are made on the words page, which shows their effect first."""

    list_display = ("edited_word", "originally", "now", "changed_at", "undo")
    list_display_links = None
    list_filter = ("tier",)
    list_per_page = 50
    ordering = ("-changed_at", "word")

    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.admin_view(WordsPage.as_view(model_admin=self))
        return [path("words/", page, name="words"), *super().get_urls()]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(url_in(curated_language(request), "admin:words"))

    def has_change_permission(self, request: HttpRequest, obj: WordEdit | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: WordEdit | None = None) -> bool:
        return False

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        messages.error(request, "An edit is not deleted but undone: use its Restore link.")
        return redirect(url_in(self.language_of_page(request), "admin:puzzles_wordedit_changelist"))

    @admin.display(description="word", ordering="word")
    def edited_word(self, edit: WordEdit) -> str:
        return format_html('<a href="{}">{}</a>', words_url(edit.language, [edit.word]), edit)

    @admin.display
    def originally(self, edit: WordEdit) -> str:
        return tier_name(tier_in(base_words(edit.language), edit.word))

    @admin.display(ordering="tier")
    def now(self, edit: WordEdit) -> str:
        return "removed" if edit.tier is None else tier_name(Tier(edit.tier))

    @admin.display
    def undo(self, edit: WordEdit) -> str:
        link = words_url(edit.language, [edit.word], "restore")
        return format_html('<a href="{}">Restore {}</a>', link, edit)
