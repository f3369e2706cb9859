"""Marking the rude words of a list of one's own."""

from solver.dictionary import Dictionary
from solver.words import Tier


def with_rude_marked(words: Dictionary) -> Dictionary:
    """A list in an unknown language is left as it is: in Swedish, SEX is six."""
    found = [word for word in words.language.offensive if word in words]
    return words.edited(dict.fromkeys(found, Tier.RUDE)) if found else words
