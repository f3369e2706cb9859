"""Django's admin, with what holds for every one of its lists."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.apps import AdminConfig
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse


class LadderAdminConfig(AdminConfig):
    default_site = "ladder_site.admin_site.LadderAdminSite"


class LadderAdminSite(admin.AdminSite):
    index_template = "admin/front_page.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        from ladder_site.storage.backups import automatic  # this module loads before the models

        backups = automatic.status() if automatic.are_made() else None
        return super().index(request, {"backups": backups, **(extra_context or {})})

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        if isinstance(model_admin := getattr(view, "__self__", None), admin.ModelAdmin):
            view = _checking_selection(view, model_admin.opts.pk)
        return super().admin_view(view, cacheable)


def _checking_selection(view: Callable[..., HttpResponse], key: Any) -> Callable[..., HttpResponse]:
    """Django hands the ids of the ticked rows to the database unchecked."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            for value in request.POST.getlist(ACTION_CHECKBOX_NAME):
                key.run_validators(key.to_python(value))
        except ValidationError:
            messages.error(request, "Nothing was done: the selection is damaged. Select again.")
            return HttpResponseRedirect(request.get_full_path())
        return view(request, *args, **kwargs)

    return checked
