"""What someone who has gone past a rate limit is told."""

from games.wording.text import gettext, gettext_noop

# By what is counted, as the log names it.
SENTENCES = {
    "changes of email address": gettext_noop(
        "The limit is %(most)s changes of email address a minute."
    ),
    "changes to packs": gettext_noop("The limit is %(most)s changes to packs a minute."),
    "daily attempts": gettext_noop("The limit is %(most)s daily attempts a minute."),
    "downloads of data": gettext_noop("The limit is %(most)s downloads of your data a minute."),
    "downloads of packs": gettext_noop("The limit is %(most)s downloads of packs a minute."),
    "downloads of results": gettext_noop("The limit is %(most)s downloads of results a minute."),
    "installed apps": gettext_noop("The limit is %(most)s installed apps a minute."),
    "lists made into ladders": gettext_noop(
        "The limit is %(most)s lists made into ladders a minute."
    ),
    "new accounts": gettext_noop("The limit is %(most)s new accounts a minute."),
    "new games": gettext_noop("The limit is %(most)s new games a minute."),
    "new packs": gettext_noop("The limit is %(most)s new packs a minute."),
    "new players": gettext_noop("The limit is %(most)s new players a minute."),
    "new rooms": gettext_noop("The limit is %(most)s new rooms a minute."),
    "new rounds": gettext_noop("The limit is %(most)s new rounds a minute."),
    "password resets": gettext_noop("The limit is %(most)s password resets a minute."),
    "pictures": gettext_noop("The limit is %(most)s pictures a minute."),
    "push subscriptions": gettext_noop("The limit is %(most)s push subscriptions a minute."),
    "reviews": gettext_noop("The limit is %(most)s reviews a minute."),
    "solves": gettext_noop("The limit is %(most)s solves a minute."),
    "word suggestions": gettext_noop("The limit is %(most)s word suggestions a minute."),
    "wrong codes": gettext_noop("The limit is %(most)s wrong codes a minute."),
}


def past_limit(things: str, most: int) -> str:
    limit, advice = gettext(SENTENCES[things]) % {"most": most}, gettext("Try again soon.")
    return f"{limit} {advice}"
