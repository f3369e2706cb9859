"""Words that players ask for."""

from django.conf import settings
from django.utils import timezone

from games.curation.models import Suggestion
from games.engine.phrases import quoted
from games.engine.refusals import Code, Refusal
from games.players.locks import holding
from games.players.models import Player
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import site_words
from solver.words import normalize

_SHIPPED_LENGTHS = range(3, 9)


def listable(typed: str) -> str:
    """The stored form of a word that the list could hold. Raises Refusal for anything else."""
    word = normalize(typed)
    if not word:
        raise Refusal(Code.BAD_REQUEST, "Give a word.")
    if settings.LADDER_DICTIONARY:
        fits, rule = len(word) <= MAX_WORD_LENGTH, f"at most {MAX_WORD_LENGTH} letters"
    else:
        fits, rule = len(word) in _SHIPPED_LENGTHS and word.isascii(), "3 to 8 letters, A to Z"
    if not (fits and word.isalpha()):
        raise Refusal(Code.BAD_REQUEST, f"{quoted(word)} cannot be listed: a word is {rule}.")
    return word


def suggestible(typed: str) -> str:
    word = listable(typed)
    if word in site_words():
        raise Refusal(Code.BAD_REQUEST, f"{quoted(word)} is already in the word list.")
    return word


def suggest(word: str, player: Player) -> None:
    """Count `player` for a word, once however often they ask."""
    with holding(player):
        suggestion = Suggestion.objects.select_for_update().get_or_create(word=word)[0]
        if not suggestion.players.contains(player):
            suggestion.players.add(player)
            suggestion.count += 1
            suggestion.suggested_at = timezone.now()
            suggestion.save()


def hand_over_suggestions(guest: Player, account: Player) -> None:
    for suggestion in Suggestion.objects.filter(players=guest):
        suggestion.players.add(account)


def forget_suggester(player: Player) -> None:
    """The words keep their counts."""
    Suggestion.players.through.objects.filter(player=player).delete()
