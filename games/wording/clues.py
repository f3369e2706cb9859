"""The clue for a word that has none, as a chain is read out in class."""

from games.wording.text import capitals, gettext
from solver.words import change_between


def spelt_out(top: str, word: str) -> str:
    """Empty if the two are not one step apart."""
    if not (change := change_between(top, word)):
        return ""
    place, old, new = change.position, capitals(top), capitals(word)
    if change.kind == "add":
        return _addition(new[place], old[:place][-1:], old[place:][:1])
    letter = old[place]
    # With two alike, it says which.
    which = 0 if old.count(letter) == 1 else 1 if old.index(letter) == place else 2
    if which == 2 and old.rindex(letter) != place:
        which = 3
    if change.kind == "drop":
        forms = (
            gettext("Drop the %(letter)s"),
            gettext("Drop the first %(letter)s"),
            gettext("Drop the last %(letter)s"),
            gettext("Drop the middle %(letter)s"),
        )
        return forms[which] % {"letter": letter}
    forms = (
        gettext("Change the %(letter)s to %(new)s"),
        gettext("Change the first %(letter)s to %(new)s"),
        gettext("Change the last %(letter)s to %(new)s"),
        gettext("Change the middle %(letter)s to %(new)s"),
    )
    return forms[which] % {"letter": letter, "new": new[place]}


def _addition(letter: str, before: str, after: str) -> str:
    if not before:
        text = gettext("Add %(letter)s at the start")
    elif not after:
        text = gettext("Add %(letter)s at the end")
    else:
        text = gettext("Add %(letter)s between the %(before)s and the %(after)s")
    return text % {"letter": letter, "before": before, "after": after}
