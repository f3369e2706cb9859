"""Carrying a guest's play into the account that they sign in to."""

from contextlib import suppress

from django.http import HttpRequest

from games.accounts.app_sessions import note_guest_moved
from games.accounts.locks import lock_games
from games.curation.models import Suggestion
from games.curation.suggestions import hand_over_suggestions
from games.daily.services import hand_over_attempts
from games.engine.refusals import Refusal
from games.lobby.services import withdraw_all
from games.notifications.subscriptions import hand_over_subscriptions, unsubscribe_this_browser
from games.play.own_language import language_of
from games.play.services import hand_over_seats
from games.players.identity import GUEST_KEY, current_guest, set_name_and_face, set_word_language
from games.players.locks import locked_player
from games.players.models import Player
from games.players.names import is_made_up
from games.players.removal import delete_guest
from games.practice.services import hand_over_practice
from games.puzzles.own_packs import hand_over_packs
from games.rooms.player_data import hand_over_rooms

GUEST_PLAY, KEEP, LEAVE = "guest_play", "keep", "leave"
"""The field in which a form asks whose the guest's play is, and its two answers."""


def has_play(guest: Player) -> bool:
    """Whether merging would move anything but a name."""
    rows = (
        guest.seats,
        guest.attempts,
        guest.memberships,
        guest.hosted_rooms,
        guest.subscriptions,
        guest.packs,
    )
    return any(each.exists() for each in rows) or Suggestion.objects.filter(players=guest).exists()


def merge_guest_on_login(request: HttpRequest, user: Player, **_: object) -> None:
    guest = current_guest(request)
    if guest and request.POST.get(GUEST_PLAY) == LEAVE:
        unsubscribe_this_browser(request)
    elif guest and guest != user:
        guest_id = guest.pk  # deleting the guest clears it
        merge(guest, user)
        note_guest_moved(request, guest_id, user.pk)
    request.session.pop(GUEST_KEY, None)


def merge(guest: Player, account: Player) -> None:
    # A refusal means that another tab has just signed in, and taken the guest along.
    with suppress(Refusal), locked_player(guest, account):
        lock_games(account, guest)
        # An account that has played is known by its name, whoever used this browser before.
        if not (account.name or account.seats.exists()):
            name = "" if is_made_up(guest.name) else guest.name
            set_name_and_face(account, name, account.own_face or guest.face)
        set_word_language(account, language_of(account) or guest.word_language)
        withdraw_all(guest)  # a page that waits for a match asks again, as the account
        hand_over_seats(guest, account)
        hand_over_attempts(guest, account)
        hand_over_practice(guest, account)
        hand_over_suggestions(guest, account)
        hand_over_rooms(guest, account)
        hand_over_packs(guest, account)
        hand_over_subscriptions(guest, account)
        if not guest.seats.exists():
            delete_guest(guest)
