"""A returning player's games and rooms, with those that wait for them first."""

from enum import IntEnum
from typing import NamedTuple

from django.utils import timezone

from games.notifications.inbox import InboxEntry, Kind, entries_for
from games.pages.activity import Activity
from games.players.models import Player
from games.rooms.selectors import RoomInBrief, rooms_in_brief


class Urgency(IntEnum):
    SOMEONE_WAITS = 1
    NEW = 2
    OPEN_TO_ANYONE = 3
    HALF_PLAYED = 4
    QUIET = 5


class Row(NamedTuple):
    urgency: Urgency
    template: str
    item: object


class News(NamedTuple):
    rows: list[Row]
    results: list[str]
    """The ids of the finished games among them."""


def news_for(player: Player | None, activity: Activity, language: str) -> News:
    on_the_page = timezone.localdate(), language  # today's puzzle has a place of its own
    entries = entries_for(player) if player else []
    entries = [e for e in entries if (e.game.day, e.game.language) != on_the_page]
    rows = [Row(_urgency(entry), "notifications/inbox_row.html", entry) for entry in entries]
    rows += [
        Row(_room_urgency(room), "rooms/list_entry.html", room)
        for room in (rooms_in_brief(player) if player else [])
    ]
    sought = activity.sought_by_others(player)
    rows += [Row(Urgency.OPEN_TO_ANYONE, "lobby/search_row.html", search) for search in sought]
    if activity.inviter not in (None, player and player.pk):
        rows.append(Row(Urgency.OPEN_TO_ANYONE, "lobby/invitation_row.html", None))
    results = [entry.game.pk for entry in entries if entry.kind is Kind.RESULT]
    return News(sorted(rows, key=lambda row: row.urgency), results)


def _urgency(entry: InboxEntry) -> Urgency:
    if entry.kind > Kind.RESULT:
        return Urgency.QUIET
    if entry.kind is Kind.RESULT:
        return Urgency.NEW
    return Urgency.SOMEONE_WAITS if entry.opponent else Urgency.HALF_PLAYED


def _room_urgency(room: RoomInBrief) -> Urgency:
    if room.has_to_climb:
        return Urgency.SOMEONE_WAITS
    return Urgency.NEW if room.new_results else Urgency.QUIET
