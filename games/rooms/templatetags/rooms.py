"""Rooms on other features' pages."""

from typing import Any

from django import template

from games.players.identity import current_player
from games.players.models import Player
from games.players.names import is_made_up
from games.rooms.models import Room
from games.rooms.selectors import classes_of, rooms_of
from games.rooms.states import read_state
from games.words.description import WordList

register = template.Library()

_TABLES_SHOWN, _ROWS_SHOWN = 3, 10


@register.filter
def chosen_name(player: Player | None) -> str:
    """The one that they last gave. Nobody in a room would know them by one that the site made."""
    if not player:
        return ""
    names = [*player.memberships.order_by("-pk").values_list("name", flat=True)[:1], str(player)]
    return next((name for name in names if not is_made_up(name)), "")


@register.inclusion_tag("rooms/daily_tables.html")
def daily_tables(player: Player, word_list: WordList) -> dict[str, Any]:
    """How the others did today, and the week's standings, in each of a player's daily rooms."""
    rooms = list(rooms_of(player).filter(daily=True, language=word_list.code))
    tables = []
    for room in rooms[:_TABLES_SHOWN]:
        state = read_state(room, player.pk)
        today = (
            {each["member"]: each for each in state["round"]["results"]} if state["round"] else {}
        )
        yesterday = {each["member"]: each for each in state["yesterday"] or []}
        members = [member for member in state["members"] if not member.get("removed")]
        rows = [
            (member, yesterday.get(member["id"]), today.get(member["id"]))
            for place, member in enumerate(members)
            if place < _ROWS_SHOWN or member["id"] == state["you"]
        ]
        tables.append({"room": room, "state": state, "rows": rows, "size": len(members)})
    return {
        "player": player,
        "word_list": word_list,
        "tables": tables,
        "other_rooms": rooms[_TABLES_SHOWN:],
    }


@register.simple_tag(takes_context=True)
def classes(context: template.RequestContext) -> list[Room]:
    """Those that could be given a pack of this page's words."""
    language = context["word_list"].code
    return [
        room for room in classes_of(current_player(context.request)) if room.language == language
    ]
