"""Activating the reader's language."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from solver.languages import ENGLISH, language_called


class PagesLocaleMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """The admin stays English."""
        super().process_request(request)
        if request.path.startswith("/admin/"):
            translation.activate(language_called(ENGLISH).locale)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """An image's address says all that is drawn, so a cache may give it to any reader."""
        if response.get("Content-Type", "").startswith("image/"):
            return response
        return super().process_response(request, response)
