"""Django's own forms, with the site's rules for names and for wrong passwords."""

from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext_lazy

from games.accounts.login_throttle import throttled_login
from games.accounts.merge import GUEST_PLAY, KEEP, LEAVE, has_play
from games.players.identity import BANNED, current_guest
from games.players.models import Player
from games.players.names import MAX_NAME_LENGTH, USERNAME_HELP, validate_username

_SECOND_TAP_WITHIN = timedelta(minutes=1)
_EMAIL_HELP = gettext_lazy(
    "Optional, and only for resetting a forgotten password. We mail a link to confirm it."
)
# Django's Spanish and French address the reader formally. Our catalogues come first.
_OF_DJANGO = (
    gettext_noop("Enter a valid email address."),
    gettext_noop("Enter the same password as before, for verification."),
    gettext_noop("Your password can’t be a commonly used password."),
    gettext_noop("Your password can’t be entirely numeric."),
    gettext_noop("Your password can’t be too similar to your other personal information."),
    ngettext_lazy(
        "Your password must contain at least %(min_length)d character.",
        "Your password must contain at least %(min_length)d characters.",
    ),
)


class GuestQuestionForm(forms.Form):
    """On a shared computer the browser's guest may be someone else, so nothing is assumed."""

    guest: Player | None = None

    def ask_about_guest(self, request: HttpRequest | None) -> None:
        guest = current_guest(request) if request else None
        if not (guest and has_play(guest)):
            return
        self.guest = guest
        self.fields[GUEST_PLAY] = forms.ChoiceField(
            choices=[(KEEP, _("Yes, add them to my account")), (LEAVE, _("No, leave them behind"))],
            widget=forms.RadioSelect,
            error_messages={"required": _("Say whether these games are yours.")},
        )
        # A page that was left open asked about whoever was the guest then.
        if self.data.get("asked_about", str(guest.pk)) != str(guest.pk):
            self.data = {name: self.data[name] for name in self.data if name != GUEST_PLAY}


class SignUpForm(GuestQuestionForm, auth.UserCreationForm[Player]):
    username = forms.CharField(
        label=gettext_lazy("Username"),
        max_length=MAX_NAME_LENGTH,
        validators=[validate_username],
        help_text=USERNAME_HELP,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "username"}),
    )
    email = forms.EmailField(
        label=gettext_lazy("Email address"), max_length=254, required=False, help_text=_EMAIL_HELP
    )
    field_order = ("username", "email")

    class Meta:
        model = Player
        fields = ("username",)

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.ask_about_guest(request)
        if not settings.EMAIL_HOST:
            del self.fields["email"]

    def account_just_made(self, request: HttpRequest) -> Player | None:
        """The account that this same form has made, if this is its second sending."""
        username = self.data.get("username", "").strip()
        recent = Player.objects.filter(date_joined__gte=timezone.now() - _SECOND_TAP_WITHIN)
        if not recent.filter(username=username).exists():
            return None
        answers = {"password": self.data.get("password1"), GUEST_PLAY: self.data.get(GUEST_PLAY)}
        again = SignInForm(request, {"username": username, **answers})
        return again.get_user() if again.is_valid() else None


class SignInForm(GuestQuestionForm, auth.AuthenticationForm):
    error_messages = {
        "invalid_login": gettext_lazy("That username and password do not match an account.")
    }

    def __init__(self, request: HttpRequest | None = None, *args: Any, **kwargs: Any) -> None:
        super().__init__(request, *args, **kwargs)
        self.ask_about_guest(request)

    def clean(self) -> dict[str, Any]:
        username, password = map(self.cleaned_data.get, ("username", "password"))
        if not (username and password and self.request):
            return self.cleaned_data
        with throttled_login(username, self.request):
            banned = (Player.objects.banned() & Player.objects.with_username(username)).first()
            if banned and banned.check_password(password):
                raise ValidationError(BANNED, code="banned")
            return super().clean()


class StaffSignInForm(AdminAuthenticationForm, SignInForm):
    pass


class CurrentPasswordForm(forms.Form):
    """Asks a signed-in player for their password, before a change that could lock them out."""

    old_password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        with throttled_login(self.request.user.get_username(), self.request):
            if not self.request.user.check_password(password):
                raise ValidationError(_("That is not your password."), code="password_incorrect")
        return password


class PasswordChangeForm(CurrentPasswordForm, auth.SetPasswordForm):  # type: ignore[type-arg]  # generic in stubs only
    field_order = ("old_password",)


class EmailForm(CurrentPasswordForm):
    email = forms.EmailField(
        label=gettext_lazy("Email address"), max_length=254, required=False, help_text=_EMAIL_HELP
    )
    field_order = ("email",)
