"""Every sentence of a push message. A message stores a code and values, and is worded when sent."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.notifications.news import Event, Result
from games.players.names import shown_name
from games.wording.modes import mode_names
from games.wording.text import capitals


class Text(NamedTuple):
    title: str
    body: str


def text_of(event: Event, values: dict[str, Any]) -> Text:
    shown = values | {
        name: capitals(values[name]) for name in ("start", "target", "word") if name in values
    }
    if "name" in values:
        shown["name"] = shown_name(values["name"])
    if "mode" in values:
        shown["mode"] = mode_names()[values["mode"]]
    title, *body = (sentence % shown for sentence in _sentences(event, values))
    return Text(title, " ".join(body))


def result_label(result: Result) -> str:
    return {
        Result.WON: _("You won"),
        Result.LOST: _("You lost"),
        Result.TIED: _("A tie"),
        Result.SOLVED: _("Solved"),
        Result.GIVEN_UP: _("Given up"),
        Result.ABANDONED: _("No result"),
        Result.CANCELLED: _("Nobody joined"),
    }[result]


def _sentences(event: Event, values: dict[str, Any]) -> list[str]:
    """The title, and then the sentences of the body."""
    game = _("%(mode)s, %(start)s to %(target)s.")
    match event:
        case Event.JOINED:
            turn = _("Your turn.") if values["may_move"] else _("They move first.")
            return [_("%(name)s has joined your game"), turn, game]
        case Event.MOVED:
            return [_("Your turn"), _("%(name)s played %(word)s."), game]
        case Event.UNDID:
            return [_("Your turn"), _("%(name)s took back %(word)s."), game]
        case Event.ENDED:
            return [result_label(values["result"]), _("Your game with %(name)s is over."), game]
        case Event.REMATCH_OFFERED:
            return [_("%(name)s offers a rematch"), _last_time(values["result"]), game]
        case Event.REMATCH_ACCEPTED:
            return [_("%(name)s has accepted your rematch"), _("It has begun.")]
        case Event.CHALLENGE_FINISHED:
            return _challenge(values["steps"], values["own_steps"])
        case Event.REMINDER:
            return _reminder(values["title"], values["par"])
        case Event.ALREADY_WORDED:
            return ["%(title)s", "%(body)s"]


def _last_time(result: Result) -> str:
    return {
        Result.WON: _("You won last time."),
        Result.LOST: _("You lost last time."),
        Result.TIED: _("It was a tie last time."),
        Result.SOLVED: _("You solved it last time."),
        Result.GIVEN_UP: _("It was given up last time."),
    }.get(result, _("There was no result last time."))


def _challenge(steps: int | None, own_steps: int | None) -> list[str]:
    """Whoever gave up has no steps."""
    theirs, own = _("%(name)s gave up"), _("You gave up.")
    if steps is not None:
        theirs = ngettext(
            "%(name)s did it in %(steps)d step", "%(name)s did it in %(steps)d steps", steps
        )
    if own_steps is not None:
        own = ngettext("You took %(own_steps)d step.", "You took %(own_steps)d steps.", own_steps)
    return [theirs, _("Your challenge, %(start)s to %(target)s."), own]


def _reminder(title: str, par: int) -> list[str]:
    puzzle = ngettext(
        "%(start)s to %(target)s, in %(par)d step.",
        "%(start)s to %(target)s, in %(par)d steps.",
        par,
    )
    return [_("Today's puzzle: %(title)s") if title else _("Today's puzzle"), puzzle]
