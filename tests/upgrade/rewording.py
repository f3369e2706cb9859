"""What an earlier release said that is now put in other words. Its facts are the same."""

import re

_CHANGES = {
    r"(\w+) is no closer to (\w+), so it costs": r"\1 is a wait: it is no closer to \2, and costs",
    "The hinted move costs a life": "The hinted move is a wait, which costs a life",
    "but holding back would cost": "but a wait would cost",
    "^Easy bot$": "Pip",
    "^Medium bot$": "Rusty",
    "^Hard bot$": "Sage",
}


def in_todays_words(text):
    for old, new in _CHANGES.items():
        text = re.sub(old, new, text)
    return text
