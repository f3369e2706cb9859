"""What the account pages do. Each raises a Refusal that the page can show, or succeeds."""

from django.contrib.auth import login, logout, update_session_auth_hash
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.accounts.app_sessions import APP_KEY, sign_in_partners
from games.accounts.deletion import delete_account
from games.accounts.login_throttle import clear_failed_logins
from games.accounts.merge import GUEST_PLAY, KEEP
from games.notifications.subscriptions import unsubscribe_other_browsers
from games.players.emails import change_email
from games.players.identity import BANNED, is_banned
from games.players.models import Player
from games.players.signals import password_set
from games.realtime.revocations import close_sockets_of
from games.web.limits import AddressLimit
from games.web.refusals import BadRequest, Forbidden

NEW_ACCOUNTS = AddressLimit("new accounts", per_minute=200)  # each hashes a password
EMAIL_CHANGES = AddressLimit("changes of email address", per_minute=40)


def sign_up(request: HttpRequest, account: Player, email: str) -> None:
    """Store this unsaved account, and sign in to it."""
    if is_banned(request):
        raise Forbidden(BANNED)
    NEW_ACCOUNTS.spend(request)
    try:
        with transaction.atomic():
            account.save()
    except IntegrityError as error:
        raise BadRequest(_("That username has just been taken.")) from error
    if email:
        change_email(request, account, email)
    sign_in(request, account)
    if request.POST.get(GUEST_PLAY) == KEEP:
        sign_in_partners(request)


def sign_in(request: HttpRequest, account: Player) -> None:
    """The browser's guest follows by a signal, since the admin signs in by itself: see `merge`."""
    is_app = request.session.get(APP_KEY)
    # Django would only empty another's session, and leave its sockets and push messages running.
    if request.user.is_authenticated and request.user != account:
        logout(request)
    login(request, account)
    if is_app:
        request.session[APP_KEY] = True


def change_password(request: HttpRequest, account: Player, password: str) -> None:
    """Every other device is signed out."""
    account.set_password(password)
    account.save(update_fields=["password"])
    update_session_auth_hash(request, account)
    close_sockets_of(account)
    unsubscribe_other_browsers(request, account)


def finish_password_reset(account: Player) -> None:
    clear_failed_logins(account.username)
    password_set.send(Player, player=account)


def change_own_email(request: HttpRequest, account: Player, address: str) -> None:
    EMAIL_CHANGES.spend(request)
    change_email(request, account, address)


def delete_own_data(request: HttpRequest, player: Player) -> None:
    others = Player.objects.filter(is_superuser=True, is_active=True).exclude(pk=player.pk)
    if player.is_superuser and not others.exists():
        message = _("You are this site's only superuser. Make another one first.")
        raise Forbidden(message)
    delete_account(player)
    logout(request)
