"""The clue for a word that has none, as a chain is read out in class."""

from games.wording.text import capitals
from solver.words import change_between


def spelt_out(top: str, word: str) -> str:
    """Empty if the two are not one step apart."""
    if not (change := change_between(top, word)):
        return ""
    place, old, new = change.position, capitals(top), capitals(word)
    if change.kind == "add":
        if place in (0, len(top)):
            return (
                f"Add {new[place]} at the start" if place == 0 else f"Add {new[place]} at the end"
            )
        return f"Add {new[place]} between the {old[place - 1]} and the {old[place]}"
    letter = old[place]
    # With two alike, it says which.
    which = 0 if old.count(letter) == 1 else 1 if old.index(letter) == place else 2
    if which == 2 and old.rindex(letter) != place:
        which = 3
    if change.kind == "drop":
        forms = ("Drop the {}", "Drop the first {}", "Drop the last {}", "Drop the middle {}")
        return forms[which].format(letter)
    forms = (
        "Change the {} to {}",
        "Change the first {} to {}",
        "Change the last {} to {}",
        "Change the middle {} to {}",
    )
    return forms[which].format(letter, new[place])
