"""Activating the reader's language."""

from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from solver.languages import ENGLISH, language_called


class PagesLocaleMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """The admin stays English."""
        super().process_request(request)
        if request.path.startswith("/admin/"):
            translation.activate(language_called(ENGLISH).locale)
