"""Confirming a new e-mail address. Only a confirmed one is in `Player.email`, where resets look.

Confirming takes the mailed link and the account's session together, since the link to a mistyped
address reaches a stranger.
"""

import logging
from threading import Thread

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.mail import send_mail
from django.db import transaction
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from games.players.models import Player
from games.web.links import shareable_link

logger = logging.getLogger(__name__)


class _ConfirmationTokens(PasswordResetTokenGenerator):
    """A token fits one account and its newest address, for as long as a reset's link lasts."""

    key_salt = "games.players.emails"

    def _make_hash_value(self, user: Player, timestamp: int) -> str:
        return f"{user.pk}:{timestamp}:{user.newest_email}"


tokens = _ConfirmationTokens()


def change_email(request: HttpRequest, player: Player, address: str) -> None:
    """The old address stays in use until the new one is confirmed. An empty one removes both."""
    is_new = address not in ("", player.email)
    player.unconfirmed_email = address if is_new else None
    if not address:
        player.email = ""
    player.save(update_fields=["unconfirmed_email"] if address else ["unconfirmed_email", "email"])
    if is_new and settings.EMAIL_HOST:
        link = shareable_link(request, reverse("confirm_email", args=[tokens.make_token(player)]))
        subject = render_to_string("accounts/confirm_email_subject.txt").strip()
        body = render_to_string("accounts/confirm_email_mail.txt", {"link": link})
        # In a thread, so that a slow mail server holds up no page.
        sender = Thread(target=_send, args=(player.pk, address, subject, body), daemon=False)
        transaction.on_commit(sender.start)


def confirm_email(player: Player) -> None:
    """Does nothing if the address has been changed since this player was read."""
    address = player.newest_email
    waiting = Player.objects.filter(pk=player.pk, unconfirmed_email=address)
    waiting.update(email=address, unconfirmed_email=None)


def _send(player_id: int, address: str, subject: str, body: str) -> None:
    try:
        send_mail(subject, body, None, [address])
    except (OSError, ValueError) as error:  # whose own words may quote the address
        logger.error("Failed to send confirmation email to %s: %s", player_id, type(error).__name__)
