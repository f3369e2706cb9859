"""The words that this site plays with."""

from solver import Dictionary, english


def site_words() -> Dictionary:
    return english()
