"""What a player can do to their own account."""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.views import redirect_to_login
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    StreamingHttpResponse,
)
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe
from django.views.generic import FormView

from games.accounts import services
from games.accounts.export import stream_player_data
from games.accounts.forms import CurrentPasswordForm, EmailForm, PasswordChangeForm
from games.engine.refusals import Refusal
from games.players import emails
from games.players.identity import current_guest, current_player
from games.players.models import Player
from games.web.limits import AddressLimit
from games.web.waiting import try_again_page
from games.wording.refusals import message_of

DOWNLOADS = AddressLimit("downloads of data", per_minute=120, per_browser=30)


@require_safe
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"sends_mail": bool(settings.EMAIL_HOST)})


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    """A guest may download their data too."""
    if not (player := current_player(request)):
        return redirect_to_login(request.path)
    try:
        DOWNLOADS.spend(request)
    except Refusal as refusal:
        return try_again_page(request, refusal)
    name = slugify(settings.LADDER_SITE_NAME) or "data"
    return StreamingHttpResponse(
        stream_player_data(player),
        content_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}.json"'},
    )


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class PasswordProtectedView(LoginRequiredMixin, FormView[Any]):
    """A change that asks for the password first."""

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = self.get_form()
        try:
            if form.is_valid():
                return self.form_valid(form)
        except Refusal as refusal:
            form.add_error(None, message_of(refusal))
        return self.form_invalid(form)


class ChangePassword(PasswordProtectedView):
    form_class = PasswordChangeForm
    template_name = "accounts/password.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"user": self.player}

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        services.change_password(self.request, self.player, form.cleaned_data["new_password1"])
        messages.success(self.request, _("Your password is changed. Other devices are signed out."))
        return redirect("account")


class ChangeEmail(PasswordProtectedView):
    form_class = EmailForm
    template_name = "accounts/email.html"

    def get_initial(self) -> dict[str, Any]:
        return {"email": self.player.newest_email}

    def form_valid(self, form: EmailForm) -> HttpResponse:
        services.change_own_email(self.request, self.player, form.cleaned_data["email"])
        note = _("A link is on its way.") if self.player.unconfirmed_email else _("Saved.")
        messages.success(self.request, note)
        return redirect("account")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    player = cast(Player, request.user)
    is_valid = emails.tokens.check_token(player, token)
    if not (is_valid and request.method == "POST"):
        return render(request, "accounts/confirm_email.html", {"is_valid": is_valid})
    emails.confirm_email(player)
    messages.success(request, _("Your email address is confirmed."))
    return redirect("account")


class DeleteAccount(PasswordProtectedView):
    form_class = CurrentPasswordForm
    template_name = "accounts/delete.html"

    def form_valid(self, form: CurrentPasswordForm) -> HttpResponse:
        services.delete_own_data(self.request, self.player)
        messages.success(self.request, _("Your account is deleted. You can still play as a guest."))
        return redirect("sign_in")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete_guest(request: HttpRequest) -> HttpResponse:
    """A guest has no password to confirm it with. Their cookie is all that makes them one."""
    if request.user.is_authenticated:
        return redirect("delete_account")
    if not (guest := current_guest(request)):  # perhaps a second tap
        return redirect("privacy")
    if request.method != "POST":
        return render(request, "accounts/delete_guest.html")
    services.delete_own_data(request, guest)
    messages.success(request, _("Your data is deleted."))
    return redirect("privacy")
