import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from django.contrib import messages
from django.contrib.admin import ModelAdmin
from django.contrib.auth.mixins import PermissionRequiredMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views import View

from games.curation.languages import curated_language, url_in
from games.engine.refusals import Refusal
from games.wording.refusals import message_of
from games.words.description import WordList

logger = logging.getLogger(__name__)


class AdminPage(PermissionRequiredMixin, View):
    """A page in the admin's frame, under one model's list."""

    model_admin = cast(ModelAdmin[Any], None)  # given to as_view
    raise_exception = True
    title: str
    template_name: str
    is_per_language = True

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.language = curated_language(request)
        with reporting_refusal(request):  # a worker process has died
            return super().dispatch(request, *args, **kwargs)
        return self.go_to("admin:puzzles_puzzle_changelist")

    def go_to(self, view: str) -> HttpResponse:
        return redirect(url_in(self.language, view))

    def show(self, **context: Any) -> HttpResponse:
        frame = self.model_admin.admin_site.each_context(self.request)
        frame |= {"title": self.title, "opts": self.model_admin.opts}
        frame |= {"is_per_language": self.is_per_language, "word_list": WordList(self.language)}
        return TemplateResponse(self.request, self.template_name, frame | context)


def curator_id(request: HttpRequest) -> int:
    return cast(int, request.user.pk)  # the admin lets in nobody who is not signed in


def report_change(request: HttpRequest, summary: str) -> None:
    messages.success(request, summary)
    logger.info("Curator %s: %s", request.user.pk, summary)


def report_warnings(request: HttpRequest, warnings: Iterable[str]) -> None:
    for warning in warnings:
        messages.warning(request, warning)


@contextmanager
def reporting_refusal(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, message_of(refusal))
