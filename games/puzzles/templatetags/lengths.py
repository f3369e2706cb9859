from django import template
from django.conf import settings

from games.engine.puzzles.picker import DEFAULT_LENGTH, LENGTHS, pickable_lengths
from games.words.wordlist import site_words
from solver.languages import ENGLISH

register = template.Library()


@register.simple_tag
def site_lengths() -> dict[int, bool]:
    """The word lengths that this site can pick a puzzle of, and whether each is the default."""
    if not settings.LADDER_DICTIONARY:  # spares the home page the building of four graphs
        return {length: length == DEFAULT_LENGTH for length in LENGTHS}
    lengths = pickable_lengths(site_words(ENGLISH))
    return {length: length == lengths[0] for length in sorted(lengths)}
