"""Signing up and signing in. Either can carry this browser's guest along: see `merge`."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, RedirectURLMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from games.accounts.forms import SignInForm, SignUpForm
from games.engine.refusals import Refusal
from games.players.identity import BANNED, is_banned
from games.players.models import Player
from games.web.limits import AddressLimit

NEW_ACCOUNTS = AddressLimit("new accounts", per_minute=60)


class SignIn(LoginView):
    form_class = SignInForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(sends_mail=bool(settings.EMAIL_HOST), **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        _sign_out_another(self.request, form.get_user())
        return super().form_valid(form)


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUp(RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "registration/sign_up.html"

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        if is_banned(self.request):
            return self._refuse(form, BANNED)
        try:
            NEW_ACCOUNTS.spend(self.request)
            with transaction.atomic():
                account = form.save()
        except Refusal as refusal:
            return self._refuse(form, refusal.message)
        except IntegrityError:
            return self._refuse(form, "That username has just been taken.")
        return self._sign_in(account)

    def form_invalid(self, form: SignUpForm) -> HttpResponse:
        # After a second tap the browser drops the first answer, and with it the new cookie.
        if not is_banned(self.request) and (account := form.account_just_made(self.request)):
            return self._sign_in(account)
        return super().form_invalid(form)

    def get_default_redirect_url(self) -> str:
        return reverse("profile", args=[self.request.user.get_username()])

    def _sign_in(self, account: Player) -> HttpResponse:
        _sign_out_another(self.request, account)
        login(self.request, account)
        return redirect(self.get_success_url())

    def _refuse(self, form: SignUpForm, message: str) -> HttpResponse:
        form.add_error(None, message)
        return self.form_invalid(form)


def _sign_out_another(request: HttpRequest, account: Player) -> None:
    """Django would only empty the session, and leave its sockets and push messages running."""
    if request.user.is_authenticated and request.user != account:
        logout(request)
