"""Resetting a forgotten password by e-mail."""

from collections.abc import Callable
from functools import partial, wraps
from threading import Thread
from typing import Any

from django.conf import settings
from django.contrib.auth import views as auth
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy

from games.accounts.services import finish_password_reset
from games.engine.refusals import Refusal
from games.realtime.database import in_this_language
from games.web.limits import AddressLimit
from games.web.links import shareable_link
from games.wording.refusals import message_of

RESETS = AddressLimit("password resets", per_minute=40)  # a classroom shares one address


def requires_email(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_HOST:
            return render(request, "accounts/no_email.html", status=404)
        return view(request, **kwargs)

    return guarded


class BackgroundResetForm(PasswordResetForm):
    """A slow mail server must not hold up pages, nor show which addresses have an account."""

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        send = in_this_language(partial(super().send_mail, *args, **kwargs))
        Thread(target=send, daemon=False).start()


class RequestPasswordReset(SuccessMessageMixin[PasswordResetForm], auth.PasswordResetView):
    form_class = BackgroundResetForm
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_mail.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = reverse_lazy("sign_in")
    success_message = gettext_lazy(
        "If an account has confirmed that address, a link is on its way to it."
    )

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        try:
            RESETS.spend(self.request)
        except Refusal as refusal:
            form.add_error(None, message_of(refusal))
            return self.form_invalid(form)
        self.extra_email_context = {"origin": shareable_link(self.request, "/").rstrip("/")}
        return super().form_valid(form)


class ResetPassword(SuccessMessageMixin[Any], auth.PasswordResetConfirmView):
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("sign_in")
    success_message = gettext_lazy("Your password is changed. Sign in with it.")

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        finish_password_reset(form.user)
        return response
